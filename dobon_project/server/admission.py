"""Decides when a request may take a thread, so that no game or client can take them all.

A request waits on the event loop, where it holds no thread and no database connection.
"""

import asyncio
import re
from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeVar

from dobon_project.core.asgi import ID_PATTERN

from .cpu_bound import cpu_bound
from .lanes import CPU_BOUND, RESERVED_THREADS, Lane, lane_of
from .slots import Claim, Slots
from .threads import Threads

THREADS_PER_CLIENT: Final = 2
MAX_WAITING: Final = 1000  # for one game, client or lane
MAX_WAIT_SECONDS: Final = 10
MAX_PASSWORD_WAIT_SECONDS: Final = 30  # a whole class may sign up at once
MAX_PAUSE_SECONDS: Final = 0.1

_GAME_PATH: Final = re.compile(rf"/api/v1/(?:games|me/invitations)/({ID_PATTERN})")

Result = TypeVar("Result")


class Needs(NamedTuple):
    """The slots that a request needs: first `turn`, and then `shared`.

    `turn` puts one client's requests for the same thing in a queue of their own. Only the first
    of them waits for `shared`, so other clients do not wait behind the rest.
    """

    lane: Lane
    turn: Claim
    shared: Claim


def needs_of(environ: dict[str, Any], body: bytes) -> Needs:
    method, path, client = environ["REQUEST_METHOD"], environ["PATH_INFO"], _client(environ)
    lane = lane_of(method, path, body)
    if lane is Lane.LIVENESS and "HTTP_AUTHORIZATION" in environ:
        lane = Lane.ORDINARY  # checking the token can wait for the database
    if lane is not Lane.ORDINARY:
        return Needs(lane, {(client, lane): 1}, {lane: RESERVED_THREADS[lane]})
    own_threads: Claim = {(client, lane): THREADS_PER_CLIENT}
    in_game = _GAME_PATH.match(path)
    if not in_game or method == "OPTIONS":  # a CORS preflight does not open the game
        return Needs(lane, {}, own_threads)
    # A read settles an overdue game, so it too can block on the game's row. Reads have their own
    # slot, so that watchers do not delay moves.
    game = in_game[1].lower(), method in ("GET", "HEAD")
    return Needs(lane, {(client, game): 1}, {**own_threads, game: 1})


def _client(environ: dict[str, Any]) -> str:
    """Return the request's token, which has not been checked yet, or else its address."""
    words = environ.get("HTTP_AUTHORIZATION", "").split()
    return f"token {words[-1]}" if words else str(environ["REMOTE_ADDR"])


class Admission:
    def __init__(self, ordinary_threads: int) -> None:
        self._slots = Slots(max_waiting=MAX_WAITING, max_seconds=MAX_WAIT_SECONDS)
        self._password_slots = Slots(max_waiting=MAX_WAITING, max_seconds=MAX_PASSWORD_WAIT_SECONDS)
        self._pools = {
            lane: Threads(threads, lane)
            for lane, threads in {Lane.ORDINARY: ordinary_threads, **RESERVED_THREADS}.items()
        }
        self._ordinary_requests = 0  # running, or waiting only for a thread

    async def run(self, needs: Needs, work: Callable[[], Result]) -> Result:
        """Wait for the slots and call `work` on a thread of the lane, or raise Overloaded."""
        slots = self._password_slots if needs.lane is Lane.PASSWORDS else self._slots
        await slots.acquire(needs.turn)
        try:
            await slots.acquire(needs.shared)
            if needs.lane in CPU_BOUND:
                return await self._run_cpu_bound(needs, work)
            is_ordinary = needs.lane is Lane.ORDINARY
            self._ordinary_requests += is_ordinary
            try:
                return await self._pools[needs.lane].run(work)
            finally:
                self._ordinary_requests -= is_ordinary
                slots.release(needs.shared)
        finally:
            slots.release(needs.turn)

    async def _run_cpu_bound(self, needs: Needs, work: Callable[[], Result]) -> Result:
        """If the work may have slowed ordinary requests, its lane then pauses for as long again."""
        loop = asyncio.get_running_loop()
        started = loop.time()
        try:
            return await self._pools[needs.lane].run(cpu_bound()(work))
        finally:
            pause = min(loop.time() - started, MAX_PAUSE_SECONDS) if self._ordinary_requests else 0
            loop.call_later(pause, self._slots.release, needs.shared)
