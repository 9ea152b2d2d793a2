"""Runs a contest's deals in a pool of processes."""

import os
import signal
import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from multiprocessing import active_children, parent_process
from threading import Thread
from typing import Final

from .rounds import Contest, RoundResult, play_deal
from .strategies import StrategyError

_BATCHES: Final = 1000  # enough for a smooth progress bar
_LARGEST_BATCH: Final = 10  # small, as a strategy's error waits for the batches before it


def run_contest(contest: Contest, jobs: int) -> Iterator[list[RoundResult]]:
    """Yield each deal's results in seed order, so that the number of jobs changes no result."""
    seeds = range(contest.seed, contest.seed + contest.deals)
    if jobs == 1:  # in this process, where a debugger can stop a strategy
        for n in range(len(seeds)):
            yield from _play_batch(contest, seeds[n : n + 1])
        return
    size = min(1 + len(seeds) // _BATCHES, _LARGEST_BATCH)
    with ProcessPoolExecutor(min(jobs, len(seeds)), initializer=_init_worker) as pool:
        try:
            # Not `pool.map`: Python 3.11 prints a traceback if a worker ends after it cancels.
            starts = range(0, len(seeds), size)
            batches = deque(pool.submit(_play_batch, contest, seeds[n : n + size]) for n in starts)
            while batches:
                yield from batches.popleft().result()
        except BrokenProcessPool:
            raise StrategyError(
                "A strategy ended its process. Run it again with --jobs 1."
            ) from None
        except BaseException:
            for worker in active_children():  # a strategy may be stuck in an endless loop
                worker.terminate()
            raise


def _play_batch(contest: Contest, seeds: range) -> list[list[RoundResult]]:
    with redirect_stdout(sys.stderr):  # what a strategy prints must not spoil the report
        return [play_deal(contest, seed) for seed in seeds]


def _init_worker() -> None:
    """Make this worker exit silently on Ctrl-C, and when the arena's main process is killed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
