"""The ASGI side of `holds`: keeps a client waiting after its view has returned."""

import asyncio
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from typing import Final
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from dobon_project.core.asgi import WAITED, Receive, Scope, Send
from dobon_project.core.realtime.deferred import HOLD, LongPoll, Permit, Stream
from dobon_project.core.realtime.hub import Hub, Waiter
from dobon_project.core.realtime.stream_limits import RENEW_SECONDS, end_lease, renew_leases

from .wsgi_bridge import Gateway, read_body

HEARTBEAT_SECONDS: Final = 15
_DATABASE_AWAY: Final = (OperationalError, InterfaceError)


class Holding:
    def __init__(self, gateway: Gateway, hub: Hub) -> None:
        self._gateway = gateway
        self._hub = hub
        self._leases: set[UUID] = set()
        self._renewer: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or (body := await read_body(receive)) is None:
            return
        reply = await self._gateway.ask(scope, body)
        match scope.pop(HOLD, None):
            case None:
                await reply.send(send)
            case LongPoll() as poll:
                del reply
                await self._await_news(poll, receive)
                await (await self._gateway.ask({**scope, WAITED: True}, b"")).send(send)
            case Stream() as stream:
                with self._leased(stream.lease):
                    await reply.open(send)
                    del reply
                    await self._run(stream, receive, send)
                    await send({"type": "http.response.body"})

    async def _await_news(self, poll: LongPoll, receive: Receive) -> None:
        give_up = time.monotonic() + poll.seconds
        with suppress(*_DATABASE_AWAY), self._subscribe(receive, poll.topic) as waiter:
            while await waiter.wait(give_up - time.monotonic()) and not waiter.dismissed:
                if await self._hub.read(poll.topic, poll.has_news, *poll.arguments):
                    return

    async def _run(self, stream: Stream, receive: Receive, send: Send) -> None:
        """If the database is away the stream just ends, and the client resumes it later."""
        feed, permit = stream.feed, stream.permit
        topics = (feed.topic, permit.topic) if permit else (feed.topic,)
        with suppress(*_DATABASE_AWAY), self._subscribe(receive, *topics) as waiter:
            last_sent = time.monotonic()
            while not feed.finished:
                until_heartbeat = last_sent + HEARTBEAT_SECONDS - time.monotonic()
                rung = await waiter.wait(min(until_heartbeat, _seconds_left(permit)))
                if waiter.dismissed or not await self._is_permitted(permit, rung):
                    return
                frames = await feed.read(self._hub, rung[feed.topic]) if feed.topic in rung else b""
                if frames or time.monotonic() >= last_sent + HEARTBEAT_SECONDS:
                    await _write(send, frames or b": heartbeat\n\n")
                    last_sent = time.monotonic()
                if feed.behind:
                    waiter.ring(feed.topic)
                del frames, rung  # or every idle stream would keep its last update

    async def _is_permitted(self, permit: Permit | None, rung: Container[str]) -> bool:
        if permit and permit.topic in rung:
            return await self._hub.read(permit.topic, permit.is_valid)
        return _seconds_left(permit) > 0

    @contextmanager
    def _subscribe(self, receive: Receive, *topics: str) -> Iterator[Waiter]:
        with self._hub.subscribe(*topics) as waiter:
            departure = asyncio.create_task(_dismiss_on_disconnect(receive, waiter))
            try:
                yield waiter
            finally:
                departure.cancel()

    @contextmanager
    def _leased(self, lease: UUID | None) -> Iterator[None]:
        if lease is None:
            yield
            return
        if self._renewer is None:  # in a context of its own, as it outlives this request
            self._renewer = asyncio.create_task(self._renew_leases(), context=Context())
        self._leases.add(lease)
        try:
            yield
        finally:
            self._leases.remove(lease)
            # If this fails the lease expires by itself.
            self._hub.in_thread(end_lease, lease).add_done_callback(asyncio.Future.exception)

    async def _renew_leases(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with suppress(*_DATABASE_AWAY):
                await self._hub.in_thread(renew_leases, tuple(self._leases))


async def _write(send: Send, data: bytes) -> None:
    await send({"type": "http.response.body", "body": data, "more_body": True})


async def _dismiss_on_disconnect(receive: Receive, waiter: Waiter) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    waiter.dismiss()


def _seconds_left(permit: Permit | None) -> float:
    if permit is None or permit.expires_at is None:
        return float("inf")
    return (permit.expires_at - timezone.now()).total_seconds()
