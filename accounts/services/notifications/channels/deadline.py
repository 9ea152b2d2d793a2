"""One deadline for a whole exchange with another server, DNS included.

A socket's time-out applies to each read, so a server could send a byte at a time for ever. A
coroutine can be cancelled at any point, which is why the channels use asyncio.
"""

import asyncio
import socket
from collections.abc import Awaitable
from concurrent.futures import Executor
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


def run_with_deadline(exchange: Awaitable[T], seconds: float, *, dns_threads: Executor) -> T:
    """Run the exchange on this thread, and raise TimeoutError if it takes too long.

    A DNS look-up cannot be interrupted, so one that is too slow is left to end on `dns_threads`.
    """
    with asyncio.Runner(loop_factory=partial(_EventLoop, dns_threads)) as runner:
        return runner.run(asyncio.wait_for(exchange, seconds))


class _EventLoop(asyncio.SelectorEventLoop):
    """A loop that does not use its own executor for DNS, because closing it waits for that."""

    def __init__(self, dns_threads: Executor) -> None:
        super().__init__()
        self._dns_threads = dns_threads

    async def getaddrinfo(self, *args: Any, **kwargs: Any) -> Any:
        look_up = partial(socket.getaddrinfo, *args, **kwargs)
        return await self.run_in_executor(self._dns_threads, look_up)
