"""A contest's deals, shared out among processes."""

import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from typing import Final

from .rounds import Contest, Foul, Played, play_deal

_BATCHES: Final = 1000  # enough for a smooth progress bar, and few enough to hand out at once


def play(contest: Contest, jobs: int) -> Iterator[list[Played]]:
    """Deal by deal in the order of their seeds, so the number of jobs changes no result."""
    seeds = range(contest.seed, contest.seed + contest.deals)
    play_one = partial(_play_quietly, contest)
    if jobs == 1:  # in this process, where a debugger can stop a strategy
        yield from map(play_one, seeds)
        return
    with ProcessPoolExecutor(min(jobs, len(seeds)), initializer=_end_silently_on_ctrl_c) as pool:
        try:
            yield from pool.map(play_one, seeds, chunksize=1 + len(seeds) // _BATCHES)
        except BrokenProcessPool:
            raise Foul("A strategy ended its process. Run it again with --jobs 1.") from None


def _play_quietly(contest: Contest, seed: int) -> list[Played]:
    with redirect_stdout(sys.stderr):  # what a strategy prints must not spoil the report
        return play_deal(contest, seed)


def _end_silently_on_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
