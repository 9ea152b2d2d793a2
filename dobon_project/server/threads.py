"""A pool of threads for the event loop. `run_in_executor` costs two futures and their locks."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context, copy_context
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

Result = TypeVar("Result")


class Threads:
    """Up to `size` threads, which start when they are first needed and end with the process."""

    def __init__(self, size: int, name: str) -> None:
        self._size, self._name = size, name
        self._started = self._busy = 0
        self._jobs = SimpleQueue[tuple[Context, Callable[[], Any], asyncio.Future[Any]]]()

    async def run(self, work: Callable[[], Result]) -> Result:
        self._busy += 1
        if self._started < min(self._busy, self._size):
            self._started += 1
            Thread(target=self._serve, name=f"{self._name}_{self._started}", daemon=True).start()
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._jobs.put((copy_context(), work, future))
        try:
            return await future
        finally:
            self._busy -= 1

    def _serve(self) -> None:
        while True:
            _do(*self._jobs.get())


def _do(context: Context, work: Callable[[], Any], future: asyncio.Future[Any]) -> None:
    try:
        outcome = future.set_result, context.run(work)
    except BaseException as error:
        outcome = future.set_exception, error
    with suppress(RuntimeError):  # the loop has closed
        future.get_loop().call_soon_threadsafe(_finish, future, *outcome)


def _finish(future: asyncio.Future[Any], resolve: Callable[[Any], None], value: Any) -> None:
    if not future.cancelled():
        resolve(value)
