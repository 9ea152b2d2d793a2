"""One client that is waiting for topics to change."""

import asyncio
import time


class Subscriber:
    """Keeps one entry for each changed topic, so nothing piles up for a slow client.

    The entry is a hint: the change's payload, or else the topic's new version, or else None.
    """

    __slots__ = ("_changed", "_future", "_loop", "_timer", "closed")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.closed = False
        self._loop = loop
        self._changed: dict[str, object | None] = {}
        self._future: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def notify(self, topic: str, hint: object | None = None) -> None:
        # Hints can arrive out of order, so neither of two can stand for both.
        self._changed[topic] = None if topic in self._changed else hint
        self._wake()

    def close(self) -> None:
        self.closed = True
        if self._timer:
            self._timer.cancel()
        self._wake()

    async def wait(self, until: float) -> dict[str, object | None]:
        """Return the topics that have changed since the last call, each with its hint.

        The result is empty if `time.monotonic()` reaches `until` first. `until` must not be earlier
        than in the last call: that call's timer is left running, to save a timer for each change.
        """
        while not (self._changed or self.closed) and (seconds := until - time.monotonic()) > 0:
            if self._timer is None:
                self._timer = self._loop.call_later(seconds, self._on_timer)
            self._future = self._loop.create_future()
            await self._future
        changed, self._changed = self._changed, {}
        return changed

    def _on_timer(self) -> None:
        self._timer = None
        self._wake()

    def _wake(self) -> None:
        if self._future and not self._future.done():
            self._future.set_result(None)
