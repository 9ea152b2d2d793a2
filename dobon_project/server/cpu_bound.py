"""Runs CPU-bound Python beside ordinary requests, and delays them as little as it can."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, get_ident
from typing import Final

from dobon_project.core.cpu_affinity import unpinned

# A request gives up the GIL at each system call, dozens of times. Each time that a CPU-bound thread
# takes it, the request waits for one switch interval, which is 5 ms by default.
_SHORT_INTERVAL: Final = 0.0002
_USUAL_INTERVAL: Final = sys.getswitchinterval()

_threads: Final[set[int]] = set()
_lock: Final = Lock()


@contextmanager
def cpu_bound() -> Iterator[None]:
    """Let the calling thread use any core, and make it hand over the GIL promptly.

    The switch interval is the whole process's. It is short only while a thread is in this block,
    because ordinary requests would otherwise keep interrupting one another.
    """
    with _lock:
        _threads.add(get_ident())
        sys.setswitchinterval(_SHORT_INTERVAL)
    try:
        with unpinned():
            yield
    finally:
        with _lock:
            _threads.remove(get_ident())
            if not _threads:
                sys.setswitchinterval(_USUAL_INTERVAL)
