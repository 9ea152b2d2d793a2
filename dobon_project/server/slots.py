"""Counting semaphores by key, for the event loop. A key that nobody uses takes no memory."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable, Mapping
from typing import TypeAlias

# The keys that a request needs a slot of, and how many slots each of those keys has.
Claim: TypeAlias = Mapping[Hashable, int]


class Overloaded(Exception):
    """The queue for a slot is full, or the wait has been too long."""


class Slots:
    """Grants all of a claim's slots at once, to the earliest claim that can have them all.

    A waiting claim holds none of its slots, so it cannot deadlock or keep a free slot from others.
    """

    def __init__(self, *, max_waiting: int, max_seconds: float) -> None:
        self._max_waiting = max_waiting
        self._max_seconds = max_seconds
        self._taken: dict[Hashable, int] = {}
        self._queues: dict[Hashable, OrderedDict[asyncio.Future[None], Claim]] = {}

    def __len__(self) -> int:
        """The number of keys in use."""
        return len(self._taken.keys() | self._queues.keys())

    async def acquire(self, claim: Claim) -> None:
        """Take a slot of each key, or raise Overloaded."""
        if self._is_free(claim):
            self._take(claim)
        else:
            await self._wait(claim)

    def release(self, claim: Claim) -> None:
        for key in claim:
            if others := self._taken.pop(key) - 1:
                self._taken[key] = others
        for key in claim:
            if key in self._queues:
                self._grant_next(key)

    def _is_free(self, claim: Claim) -> bool:
        return all(self._taken.get(key, 0) < slots for key, slots in claim.items())

    def _take(self, claim: Claim) -> None:
        for key in claim:
            self._taken[key] = self._taken.get(key, 0) + 1

    def _grant_next(self, key: Hashable) -> None:
        for granted, claim in self._queues[key].items():
            if not granted.done() and self._is_free(claim):
                self._take(claim)
                granted.set_result(None)
                return

    async def _wait(self, claim: Claim) -> None:
        if any(len(self._queues.get(key, ())) >= self._max_waiting for key in claim):
            raise Overloaded
        loop = asyncio.get_running_loop()
        granted: asyncio.Future[None] = loop.create_future()
        timer = loop.call_later(self._max_seconds, _give_up, granted)
        for key in claim:
            self._queues.setdefault(key, OrderedDict())[granted] = claim
        try:
            await granted
        except asyncio.CancelledError:
            # A task can be cancelled after its slots were granted, and before it has resumed.
            if not granted.cancelled() and granted.exception() is None:
                self.release(claim)
            raise
        finally:
            timer.cancel()
            for key in claim:
                del self._queues[key][granted]
                if not self._queues[key]:
                    del self._queues[key]


def _give_up(granted: asyncio.Future[None]) -> None:
    if not granted.done():
        granted.set_exception(Overloaded())
