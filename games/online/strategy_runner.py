"""Calls the strategy for every game: on one thread, one position at a time, as the arena does."""

import asyncio
import math
import time
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import PriorityQueue
from random import Random

from games.arena.strategies import StrategyError, call_strategy
from games.bots import Move, Position


@dataclass(order=True)
class _Call:
    due: float
    arguments: tuple[Position, Random, str] | None = field(compare=False)  # None ends `serve`
    move: Future[Move] = field(compare=False, default_factory=Future)


class StrategyRunner:
    def __init__(self, name: str) -> None:
        self.name = name
        self._calls: PriorityQueue[_Call] = PriorityQueue()

    async def choose(self, position: Position, rng: Random, game: str, seconds: float) -> Move:
        """The strategy's move. Raises `StrategyError`, or `TimeoutError` after `seconds`."""
        call = _Call(time.monotonic() + seconds, (position, rng, f"Game: {game}"))
        self._calls.put(call)
        async with asyncio.timeout(seconds):
            return await asyncio.wrap_future(call.move)

    def serve(self) -> None:
        """Answer `choose` on this thread, the nearest deadline first, until `stop` is called."""
        while (call := self._calls.get()).arguments:
            if call.move.set_running_or_notify_cancel():
                try:
                    call.move.set_result(call_strategy(self.name, *call.arguments))
                except StrategyError as error:
                    call.move.set_exception(error)

    def stop(self) -> None:
        self._calls.put(_Call(-math.inf, None))
