"""Keeping a web process to one core. It needs Linux, and does nothing elsewhere.

Only one of its threads runs Python at a time. Spread over cores, they wake each other across them
and find the caches cold, which costs about a quarter of each move.
"""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def usable_cores() -> list[int]:
    return sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []


_CORES_AT_START = usable_cores()


def assign_cores(processes: int) -> list[int | None]:
    """A core for each, if that leaves one for all else. At random, for other services' sake."""
    cores = usable_cores()
    return [*random.sample(cores, processes)] if len(cores) > processes else [None] * processes


def pin_to_core(core: int) -> None:
    """For this thread, and those that it starts."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may forbid it, and it is only for speed
            os.sched_setaffinity(0, {core})
            # Or a thread that wakes would push aside the one whose lock it then waits for.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


@contextmanager
def unpinned() -> Iterator[None]:
    """For work that lets go of the interpreter."""
    kept_to = usable_cores()
    _set_affinity(_CORES_AT_START)
    try:
        yield
    finally:
        _set_affinity(kept_to)


def _set_affinity(cores: list[int]) -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(0, cores)
