"""What a contest's rounds add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Final, get_args

from msgspec import Struct

from games.rules.results import Ending

from .rounds import Contest, Played

# A few large hands decide a short contest, and an interval would flatter it.
FEWEST_DEALS_FOR_A_MARGIN: Final = 30
_Z: Final = NormalDist().inv_cdf(0.975)


class Standing(Struct, frozen=True, kw_only=True):
    """For one seat in one round. The 95% interval is `points` ± `margin`."""

    strategy: str
    seats: int
    points: float
    margin: float | None
    win_rate: float
    wins: dict[Ending, int]  # counts, over all of its seats


class Report(Struct, frozen=True, kw_only=True):
    contest: Contest
    rounds: int
    standings: tuple[Standing, ...]
    endings: dict[Ending, int]


def tally(contest: Contest, deals: Iterable[Sequence[Played]]) -> Report:
    entrants = [_Entrant(name, contest) for name in dict.fromkeys(contest.strategies)]
    endings: Counter[Ending] = Counter()
    for rounds in deals:
        endings.update(played.ending for played in rounds)
        for entrant in entrants:
            entrant.add(rounds)
    return Report(
        contest=contest,
        rounds=endings.total(),
        standings=tuple(entrant.standing(endings.total()) for entrant in entrants),
        endings=_in_order(endings),
    )


class _Entrant:
    def __init__(self, name: str, contest: Contest) -> None:
        self.name = name
        self.entries = [n for n, strategy in enumerate(contest.strategies) if strategy == name]
        self.wins: Counter[Ending] = Counter()
        # A deal's rotations share their cards, so only whole deals are independent samples.
        self.by_deal: list[float] = []

    def add(self, rounds: Sequence[Played]) -> None:
        self.by_deal.append(fmean(played.points[n] for played in rounds for n in self.entries))
        self.wins.update(played.ending for played in rounds for n in self.entries if played.won[n])

    def standing(self, rounds: int) -> Standing:
        deals = len(self.by_deal)
        enough = deals >= FEWEST_DEALS_FOR_A_MARGIN
        return Standing(
            strategy=self.name,
            seats=len(self.entries),
            points=fmean(self.by_deal),
            margin=_Z * stdev(self.by_deal) / sqrt(deals) if enough else None,
            win_rate=self.wins.total() / (rounds * len(self.entries)),
            wins=_in_order(self.wins),
        )


def _in_order(counts: Counter[Ending]) -> dict[Ending, int]:
    return {ending: counts[ending] for ending in get_args(Ending)}
