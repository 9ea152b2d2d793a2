"""The topics that this process's clients are waiting on, and the queries that they share."""

import asyncio
from collections.abc import Callable, Collection, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.conf import settings

from dobon_project.core.db.connections import release_connection

from .subscriber import Subscriber

T = TypeVar("T")


@dataclass(slots=True)
class _Topic:
    loop: asyncio.AbstractEventLoop
    subscribers: set[Subscriber] = field(default_factory=set)
    reads: dict[Hashable, asyncio.Future[Any]] = field(default_factory=dict)
    # The version that all the subscribers were last woken for. A subscriber's own read never sets
    # it, because the others may not have seen what that read found.
    version: object | None = None


class Hub:
    """Every method but `wake_threadsafe` must be called on the event loop."""

    def __init__(self) -> None:
        self.has_subscribers = asyncio.Event()
        self._topics: dict[str, _Topic] = {}
        self._threads = ThreadPoolExecutor(settings.REALTIME_THREADS, thread_name_prefix="live")
        self._closed = False

    @property
    def topics(self) -> Collection[str]:
        return self._topics.keys()

    @contextmanager
    def subscribe(self, *names: str) -> Iterator[Subscriber]:
        """Subscribe to topics. Each starts as changed, in case the caller's data is stale."""
        loop = asyncio.get_running_loop()
        subscriber = Subscriber(loop)
        for name in names:
            self._topics.setdefault(name, _Topic(loop)).subscribers.add(subscriber)
            subscriber.notify(name)
        self.has_subscribers.set()
        if self._closed:
            subscriber.close()
        try:
            yield subscriber
        finally:
            subscriber.close()
            for name in names:
                self._topics[name].subscribers.remove(subscriber)
                if not self._topics[name].subscribers:
                    del self._topics[name]
            if not self._topics:
                self.has_subscribers.clear()

    async def read(self, name: str, query: Callable[..., T], *arguments: Hashable) -> T:
        """Run a query for a topic's subscriber. Identical concurrent calls share one query."""
        reads, key = self._topics[name].reads, (query, arguments)
        if key not in reads:
            reads[key] = self.in_thread(query, *arguments)
            reads[key].add_done_callback(lambda _: reads.pop(key))
        result: T = await asyncio.shield(reads[key])
        return result

    def in_thread(self, query: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        """Run a query on one of the few threads that all topics share. It must take no row lock."""
        return asyncio.get_running_loop().run_in_executor(self._threads, _run, query, arguments)

    def wake(self, name: str, version: object | None = None, payload: object | None = None) -> None:
        if topic := self._topics.get(name):
            topic.reads = {}  # a query in progress may have started before the change
            if version is not None:
                topic.version = version
            for subscriber in topic.subscribers:
                subscriber.notify(name, version if payload is None else payload)

    def wake_threadsafe(self, name: str, version: object | None, payload: object | None) -> None:
        # A client that subscribes after this check starts with a read, and so sees the change.
        if topic := self._topics.get(name):
            with suppress(RuntimeError):  # the loop has closed
                topic.loop.call_soon_threadsafe(self.wake, name, version, payload)

    def wake_if_changed(self, name: str, version: object) -> None:
        if (topic := self._topics.get(name)) and topic.version != version:
            self.wake(name, version)

    def wake_all(self) -> None:
        for name in self._topics:
            self.wake(name)

    def close(self) -> None:
        """Close every subscriber, so that clients reconnect to another web process."""
        self._closed = True
        for topic in self._topics.values():
            for subscriber in topic.subscribers:
                subscriber.close()


def _run(query: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return query(*arguments)
    finally:
        release_connection()
