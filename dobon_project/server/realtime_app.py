"""Runs each request through Django, and then serves a stream or long poll if the view deferred."""

import asyncio
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from typing import Final
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from dobon_project.core.asgi import RESUMED_KEY, AsgiScope, Receive, Send
from dobon_project.core.realtime.deferred import DEFERRED_KEY, LongPoll, Stream, StreamAuth
from dobon_project.core.realtime.hub import Hub, Subscriber
from dobon_project.core.realtime.stream_limits import RENEW_SECONDS, release_lease, renew_leases

from .wsgi_bridge import WsgiBridge, read_body

KEEPALIVE_SECONDS: Final = 15
_DATABASE_ERRORS: Final = (OperationalError, InterfaceError)


class RealtimeApp:
    def __init__(self, bridge: WsgiBridge, hub: Hub) -> None:
        self._bridge = bridge
        self._hub = hub
        self._leases: set[UUID] = set()
        self._renewer: asyncio.Task[None] | None = None

    async def __call__(self, scope: AsgiScope, receive: Receive, send: Send) -> None:
        if (body := await read_body(receive)) is None:
            return
        response = await self._bridge.handle(scope, body)
        match scope.pop(DEFERRED_KEY, None):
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
            while await subscriber.wait(give_up_at - time.monotonic()) and not subscriber.closed:
                if await self._hub.read(poll.topic, poll.is_ready, *poll.arguments):
                    return

    async def _run(self, stream: Stream, receive: Receive, send: Send) -> None:
        """Send a stream's events. A database error ends the stream, and the client resumes it."""
        feed, auth = stream.feed, stream.auth
        topics = (feed.topic, auth.topic) if auth else (feed.topic,)
        with suppress(*_DATABASE_ERRORS), self._subscribe(receive, *topics) as subscriber:
            last_sent = time.monotonic()
            while not feed.finished:
                until_keepalive = last_sent + KEEPALIVE_SECONDS - time.monotonic()
                changed = await subscriber.wait(min(until_keepalive, _seconds_left(auth)))
                if subscriber.closed or not await self._is_authorized(auth, changed):
                    return
                frames = (
                    await feed.read(self._hub, changed[feed.topic])
                    if feed.topic in changed
                    else b""
                )
                if frames or time.monotonic() >= last_sent + KEEPALIVE_SECONDS:
                    await _write(send, frames or b": heartbeat\n\n")
                    last_sent = time.monotonic()
                if feed.behind:
                    subscriber.notify(feed.topic)
                # Otherwise every idle stream would keep its last update in memory.
                del frames, changed

    async def _is_authorized(self, auth: StreamAuth | None, changed: Container[str]) -> bool:
        if auth and auth.topic in changed:
            return await self._hub.read(auth.topic, auth.is_valid)
        return _seconds_left(auth) > 0

    @contextmanager
    def _subscribe(self, receive: Receive, *topics: str) -> Iterator[Subscriber]:
        with self._hub.subscribe(*topics) as subscriber:
            disconnect = asyncio.create_task(_close_on_disconnect(receive, subscriber))
            try:
                yield subscriber
            finally:
                disconnect.cancel()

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


async def _close_on_disconnect(receive: Receive, subscriber: Subscriber) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    subscriber.close()


def _seconds_left(auth: StreamAuth | None) -> float:
    if auth is None or auth.expires_at is None:
        return float("inf")
    return (auth.expires_at - timezone.now()).total_seconds()
