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

from dobon_project.core.db.connections import connection_string, release_connection

from .publish import CHANNEL, pop_payload

T = TypeVar("T")

APPLICATION_NAME: Final = "dobon-listen"
_PING_SECONDS: Final = 10
_RECONNECT_SECONDS: Final = 0.5

logger = logging.getLogger(__name__)


class Subscriber:
    """One waiting client. It keeps only each topic's latest payload, so nothing piles up."""

    __slots__ = ("_changed", "_future", "closed")

    def __init__(self) -> None:
        self.closed = False
        self._changed: dict[str, object | None] = {}
        self._future: asyncio.Future[None] | None = None

    def notify(self, topic: str, payload: object | None = None) -> None:
        self._changed[topic] = payload
        self._wake()

    def close(self) -> None:
        self.closed = True
        self._wake()

    async def wait(self, seconds: float) -> dict[str, object | None]:
        """Return the topics published since the last call, each with its payload or None.

        The result is empty if `seconds` pass first.
        """
        if not (self._changed or self.closed):
            loop = asyncio.get_running_loop()
            self._future, timeout = loop.create_future(), loop.call_later(seconds, self._wake)
            try:
                await self._future
            finally:
                timeout.cancel()
        changed, self._changed = self._changed, {}
        return changed

    def _wake(self) -> None:
        if self._future and not self._future.done():
            self._future.set_result(None)


@dataclass(slots=True)
class _Topic:
    subscribers: set[Subscriber] = field(default_factory=set)
    reads: dict[Hashable, asyncio.Future[Any]] = field(default_factory=dict)


class Hub:
    def __init__(self) -> None:
        self._topics: dict[str, _Topic] = {}
        self._threads = ThreadPoolExecutor(settings.REALTIME_THREADS, thread_name_prefix="live")
        self._listener: asyncio.Task[None] | None = None
        self._closed = False

    @contextmanager
    def subscribe(self, *names: str) -> Iterator[Subscriber]:
        """Subscribe to topics. Each starts as changed, in case the caller's data is stale."""
        # The task outlives this request, so it must not inherit the request's log context.
        if self._listener is None:
            self._listener = asyncio.create_task(self._listen(), context=Context())
        subscriber = Subscriber()
        for name in names:
            self._topics.setdefault(name, _Topic()).subscribers.add(subscriber)
            subscriber.notify(name)
        if self._closed:
            subscriber.close()
        try:
            yield subscriber
        finally:
            for name in names:
                self._topics[name].subscribers.remove(subscriber)
                if not self._topics[name].subscribers:
                    del self._topics[name]

    async def read(self, name: str, query: Callable[..., T], *arguments: Hashable) -> T:
        """Run a query for a topic's subscriber. Identical concurrent calls share one query."""
        reads, key = self._topics[name].reads, (query, arguments)
        if key not in reads:
            reads[key] = self.in_thread(query, *arguments)
            reads[key].add_done_callback(lambda _: reads.pop(key))
        result: T = await asyncio.shield(reads[key])
        return result

    def in_thread(self, query: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, _run, query, arguments)

    def close(self) -> None:
        """Close every subscriber, so that clients reconnect to another web process."""
        self._closed = True
        for topic in self._topics.values():
            for subscriber in topic.subscribers:
                subscriber.close()

    def _wake(self, name: str, payload: object | None = None) -> None:
        if topic := self._topics.get(name):
            topic.reads = {}  # a query in progress may have started before the change
            for subscriber in topic.subscribers:
                subscriber.notify(name, payload)

    async def _listen(self) -> None:
        while True:
            try:
                await self._receive_notifications()
            except (psycopg.Error, TimeoutError) as error:
                logger.warning("Live updates lost the database: %s", error)
                await asyncio.sleep(_RECONNECT_SECONDS)

    async def _receive_notifications(self) -> None:
        listening = await psycopg.AsyncConnection.connect(
            connection_string(),
            autocommit=True,
            application_name=APPLICATION_NAME,
            connect_timeout=_PING_SECONDS,
            tcp_user_timeout=_PING_SECONDS * 1000,
        )
        async with listening:
            await listening.execute(f"LISTEN {CHANNEL}")
            # Anything published while we were not listening is lost, so every topic is woken.
            for name in self._topics:
                self._wake(name)
            while True:
                async for message in listening.notifies(timeout=_PING_SECONDS):
                    for name, key in pairwise([*message.payload.split(), ""]):
                        self._wake(name, pop_payload(key))
                await listening.execute("SELECT 1")  # detects a dead connection


def _run(query: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return query(*arguments)
    finally:
        release_connection()
