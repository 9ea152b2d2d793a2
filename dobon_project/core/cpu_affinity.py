"""Pins a web process to one core. This needs Linux, and does nothing elsewhere.

Only one thread of a process runs Python at a time. When the threads are spread over cores, each
hand-over wakes another core with cold caches, which costs about a quarter of a move's CPU.
"""

import os
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress


def usable_cores() -> list[int]:
    return sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []


_CORES_AT_START = usable_cores()


def assign_cores(processes: int) -> list[int | None]:
    """Return a core for each process, or all None if that would leave no core free.

    The cores are picked at random, so that several services on one machine tend not to share one.
    """
    cores = usable_cores()
    return [*random.sample(cores, processes)] if len(cores) > processes else [None] * processes


def pin_to_core(core: int) -> None:
    """Pin the calling thread, and the threads that it starts later."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may forbid pinning, which is only for speed
            os.sched_setaffinity(0, {core})
            # Without SCHED_BATCH, a waking thread would preempt the one that holds the GIL.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def database_cores(web_cores: Sequence[int | None]) -> list[int]:
    """Return the cores that no web process is pinned to, or all of them if those are too few.

    A backend is woken on its client's core, where it would take turns with the web process.
    """
    spare = [core for core in usable_cores() if core not in web_cores]
    return spare if len(spare) >= len(web_cores) else usable_cores()


@contextmanager
def unpinned() -> Iterator[None]:
    """Let the calling thread use every core."""
    with running_on(_CORES_AT_START):
        yield


@contextmanager
def running_on(cores: list[int]) -> Iterator[None]:
    """Keep the calling thread to these cores. A process that it starts meanwhile stays on them."""
    kept_to = usable_cores()
    _set_affinity(cores)
    try:
        yield
    finally:
        _set_affinity(kept_to)


def _set_affinity(cores: list[int]) -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(0, cores)
