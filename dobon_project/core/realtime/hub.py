"""One LISTEN connection for the whole process, and the clients that wait on it."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Final, TypeVar

import psycopg
from django.conf import settings

from dobon_project.core.db.connections import connection_string, give_back_connection

from .publish import CHANNEL, collect_parcel

T = TypeVar("T")

APPLICATION_NAME: Final = "dobon-listen"
_PING_SECONDS: Final = 10
_RECONNECT_SECONDS: Final = 0.5

logger = logging.getLogger(__name__)


class Waiter:
    """One client's doorbell. Only a topic's latest ring is kept, so nothing piles up."""

    __slots__ = ("_bell", "_rung", "dismissed")

    def __init__(self) -> None:
        self.dismissed = False
        self._rung: dict[str, object | None] = {}
        self._bell: asyncio.Future[None] | None = None

    def ring(self, topic: str, parcel: object | None = None) -> None:
        self._rung[topic] = parcel
        self._wake()

    def dismiss(self) -> None:
        self.dismissed = True
        self._wake()

    async def wait(self, seconds: float) -> dict[str, object | None]:
        """The topics that have changed since the last call, each with any parcel that came with
        it: none, if the time ran out."""
        if not (self._rung or self.dismissed):
            loop = asyncio.get_running_loop()
            self._bell, alarm = loop.create_future(), loop.call_later(seconds, self._wake)
            try:
                await self._bell
            finally:
                alarm.cancel()
        rung, self._rung = self._rung, {}
        return rung

    def _wake(self) -> None:
        if self._bell and not self._bell.done():
            self._bell.set_result(None)


@dataclass(slots=True)
class _Topic:
    waiters: set[Waiter] = field(default_factory=set)
    reads: dict[Hashable, asyncio.Future[Any]] = field(default_factory=dict)


class Hub:
    def __init__(self) -> None:
        self._topics: dict[str, _Topic] = {}
        self._threads = ThreadPoolExecutor(settings.LIVE_THREADS, thread_name_prefix="live")
        self._listener: asyncio.Task[None] | None = None
        self._closed = False

    @contextmanager
    def subscribe(self, *names: str) -> Iterator[Waiter]:
        """It starts out rung, as things may have changed since the caller last looked."""
        if self._listener is None:  # in a context of its own, as it outlives this request
            self._listener = asyncio.create_task(self._listen(), context=Context())
        waiter = Waiter()
        for name in names:
            self._topics.setdefault(name, _Topic()).waiters.add(waiter)
            waiter.ring(name)
        if self._closed:
            waiter.dismiss()
        try:
            yield waiter
        finally:
            for name in names:
                self._topics[name].waiters.remove(waiter)
                if not self._topics[name].waiters:
                    del self._topics[name]

    async def read(self, name: str, query: Callable[..., T], *arguments: Hashable) -> T:
        """Run a query for a subscriber of a topic. All who ask the same at once share one."""
        reads, key = self._topics[name].reads, (query, arguments)
        if key not in reads:
            reads[key] = self.in_thread(query, *arguments)
            reads[key].add_done_callback(lambda _: reads.pop(key))
        result: T = await asyncio.shield(reads[key])
        return result

    def in_thread(self, query: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, _run, query, arguments)

    def close(self) -> None:
        """Send everyone away, to reconnect to another process or to this one's successor."""
        self._closed = True
        for topic in self._topics.values():
            for waiter in topic.waiters:
                waiter.dismiss()

    def _wake(self, name: str, parcel: object | None = None) -> None:
        if topic := self._topics.get(name):
            topic.reads = {}  # one under way may have begun before the change
            for waiter in topic.waiters:
                waiter.ring(name, parcel)

    async def _listen(self) -> None:
        while True:
            try:
                await self._relay()
            except (psycopg.Error, TimeoutError) as error:
                logger.warning("Live updates lost the database: %s", error)
                await asyncio.sleep(_RECONNECT_SECONDS)

    async def _relay(self) -> None:
        listening = await psycopg.AsyncConnection.connect(
            connection_string(),
            autocommit=True,
            application_name=APPLICATION_NAME,
            connect_timeout=_PING_SECONDS,
            tcp_user_timeout=_PING_SECONDS * 1000,
        )
        async with listening:
            await listening.execute(f"LISTEN {CHANNEL}")
            for name in self._topics:  # whatever was announced while nobody listened is lost
                self._wake(name)
            while True:
                async for message in listening.notifies(timeout=_PING_SECONDS):
                    for name, label in pairwise([*message.payload.split(), ""]):
                        self._wake(name, collect_parcel(label))
                await listening.execute("SELECT 1")  # or a dead link would look like a quiet one


def _run(query: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return query(*arguments)
    finally:
        give_back_connection()
