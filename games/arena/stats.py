"""A contest's statistics: each strategy's mean points, confidence interval and wins."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Final, get_args

from msgspec import Struct

from games.rules.results import Ending

from .rounds import Contest, RoundResult

# A few high-scoring rounds decide a short contest, so its interval would look too precise.
MIN_DEALS_FOR_MARGIN: Final = 30
_Z: Final = NormalDist().inv_cdf(0.975)


class StrategyStats(Struct, frozen=True, kw_only=True):
    """A strategy's results, per seat and per round. The 95% interval is `points` ± `margin`."""

    strategy: str
    seats: int
    points: float
    margin: float | None
    win_rate: float
    wins: dict[Ending, int]  # totals over all the strategy's seats, not averages


class ContestReport(Struct, frozen=True, kw_only=True):
    contest: Contest
    rounds: int
    standings: tuple[StrategyStats, ...]
    endings: dict[Ending, int]


def summarize(contest: Contest, deals: Iterable[Sequence[RoundResult]]) -> ContestReport:
    totals = [_StrategyTotals(name, contest) for name in dict.fromkeys(contest.strategies)]
    endings: Counter[Ending] = Counter()
    for rounds in deals:
        endings.update(played.ending for played in rounds)
        for total in totals:
            total.add(rounds)
    return ContestReport(
        contest=contest,
        rounds=endings.total(),
        standings=tuple(total.stats(endings.total()) for total in totals),
        endings=_in_order(endings),
    )


class _StrategyTotals:
    def __init__(self, name: str, contest: Contest) -> None:
        self.name = name
        self.entries = [n for n, strategy in enumerate(contest.strategies) if strategy == name]
        self.wins: Counter[Ending] = Counter()
        # A deal's rotations share their cards, so only whole deals are independent samples.
        self.by_deal: list[float] = []

    def add(self, rounds: Sequence[RoundResult]) -> None:
        self.by_deal.append(fmean(played.points[n] for played in rounds for n in self.entries))
        self.wins.update(played.ending for played in rounds for n in self.entries if played.won[n])

    def stats(self, rounds: int) -> StrategyStats:
        deals = len(self.by_deal)
        enough = deals >= MIN_DEALS_FOR_MARGIN
        return StrategyStats(
            strategy=self.name,
            seats=len(self.entries),
            points=fmean(self.by_deal),
            margin=_Z * stdev(self.by_deal) / sqrt(deals) if enough else None,
            win_rate=self.wins.total() / (rounds * len(self.entries)),
            wins=_in_order(self.wins),
        )


def _in_order(counts: Counter[Ending]) -> dict[Ending, int]:
    return {ending: counts[ending] for ending in get_args(Ending)}
