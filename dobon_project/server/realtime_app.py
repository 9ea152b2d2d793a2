"""Runs each request through Django, and then serves a stream or long poll if the view deferred."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from typing import Final
from uuid import UUID

from django.db import InterfaceError, OperationalError

from dobon_project.core.asgi import RESUMED_KEY, AsgiScope, Receive, Send
from dobon_project.core.realtime.announce import announcing_to
from dobon_project.core.realtime.channels import listened_channels
from dobon_project.core.realtime.deferred import DEFERRED_KEY, LongPoll, Stream
from dobon_project.core.realtime.hub import Hub
from dobon_project.core.realtime.listener import listen
from dobon_project.core.realtime.stream_limits import RENEW_SECONDS, release_lease, renew_leases
from dobon_project.core.realtime.subscriber import Subscriber
from dobon_project.core.realtime.version_poll import poll_versions
from games.selectors.versions import VERSION_QUERIES

from .wsgi_bridge import WsgiBridge, read_body

KEEPALIVE_SECONDS: Final = 15
_DATABASE_ERRORS: Final = (OperationalError, InterfaceError)


class RealtimeApp:
    def __init__(self, bridge: WsgiBridge, hub: Hub) -> None:
        self._bridge = bridge
        self._hub = hub
        self._channels = listened_channels()
        self._leases: set[UUID] = set()
        self._renewer: asyncio.Task[None] | None = None
        self._waker: asyncio.Task[None] | None = None

    async def __call__(self, scope: AsgiScope, receive: Receive, send: Send) -> None:
        if (body := await read_body(receive)) is None:
            return
        response = await self._bridge.handle(scope, body)
        match scope.pop(DEFERRED_KEY, None):
            case None if response.rest:
                await response.start_stream(send)
                await _send_rest(response.rest, receive, send)
            case None:
                await response.send(send)
            case LongPoll() as poll:
                del response
                await self._wait_until_ready(poll, receive)
                await (await self._bridge.handle({**scope, RESUMED_KEY: True}, b"")).send(send)
            case Stream() as stream:
                with self._leased(stream.lease):
                    await response.start_stream(send)
                    del response
                    await self._run(stream, receive, send)
                    await send({"type": "http.response.body"})

    async def _wait_until_ready(self, poll: LongPoll, receive: Receive) -> None:
        give_up_at = time.monotonic() + poll.seconds
        with suppress(*_DATABASE_ERRORS), self._subscribe(receive, poll.topic) as subscriber:
            while await subscriber.wait(give_up_at) and not subscriber.closed:
                if await self._hub.read(poll.topic, poll.is_ready, *poll.arguments):
                    return

    async def _run(self, stream: Stream, receive: Receive, send: Send) -> None:
        """Send a stream's events. A database error ends the stream, and the client resumes it."""
        hub, feed, auth = self._hub, stream.feed, stream.auth
        topics = (feed.topic, auth.topic) if auth else (feed.topic,)
        expires_at = auth.expires_at.timestamp() if auth and auth.expires_at else math.inf
        with suppress(*_DATABASE_ERRORS), self._subscribe(receive, *topics) as subscriber:
            keepalive_at = time.monotonic() + KEEPALIVE_SECONDS
            while not feed.finished:
                expiry = time.monotonic() + expires_at - time.time()
                changed = await subscriber.wait(min(keepalive_at, expiry))
                if subscriber.closed or time.time() >= expires_at:
                    return
                if auth and auth.topic in changed and not await hub.read(auth.topic, auth.is_valid):
                    return
                frames = await feed.read(hub, changed[feed.topic]) if feed.topic in changed else b""
                if frames or time.monotonic() >= keepalive_at:
                    await _write(send, frames or b": heartbeat\n\n")
                    keepalive_at = time.monotonic() + KEEPALIVE_SECONDS
                if feed.behind:
                    subscriber.notify(feed.topic)
                # Otherwise every idle stream would keep its last update in memory.
                del frames, changed

    @contextmanager
    def _subscribe(self, receive: Receive, *topics: str) -> Iterator[Subscriber]:
        # The task outlives this request, so it must not inherit the request's log context.
        if self._waker is None:
            self._waker = asyncio.create_task(self._wake_subscribers(), context=Context())
        with self._hub.subscribe(*topics) as subscriber:
            disconnect = asyncio.create_task(_close_on_disconnect(receive, subscriber))
            try:
                yield subscriber
            finally:
                disconnect.cancel()

    async def _wake_subscribers(self) -> None:
        """Connect the hub to every source of changes, for as long as the event loop runs."""
        with announcing_to(self._hub):
            listeners = (listen(channel, self._hub) for channel in self._channels)
            await asyncio.gather(*listeners, poll_versions(self._hub, VERSION_QUERIES))

    @contextmanager
    def _leased(self, lease: UUID | None) -> Iterator[None]:
        if lease is None:
            yield
            return
        # The task outlives this request, so it must not inherit the request's log context.
        if self._renewer is None:
            self._renewer = asyncio.create_task(self._renew_leases(), context=Context())
        self._leases.add(lease)
        try:
            yield
        finally:
            self._leases.remove(lease)
            # If the release fails, the lease expires by itself.
            self._hub.in_thread(release_lease, lease).add_done_callback(asyncio.Future.exception)

    async def _renew_leases(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with suppress(*_DATABASE_ERRORS):
                await self._hub.in_thread(renew_leases, tuple(self._leases))


async def _write(send: Send, data: bytes) -> None:
    await send({"type": "http.response.body", "body": data, "more_body": True})


async def _send_rest(chunks: AsyncIterator[bytes], receive: Receive, send: Send) -> None:
    """Send the rest of a long body. No more of it is built once the client has left."""
    disconnect = asyncio.create_task(_wait_for_disconnect(receive))
    try:
        async for chunk in chunks:
            if disconnect.done():
                return
            await _write(send, chunk)
        await send({"type": "http.response.body"})
    finally:
        disconnect.cancel()


async def _wait_for_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _close_on_disconnect(receive: Receive, subscriber: Subscriber) -> None:
    await _wait_for_disconnect(receive)
    subscriber.close()
