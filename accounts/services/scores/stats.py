"""A player's statistics, counted from the ledger."""

from typing import Final

from django.db.models import Count, Q
from msgspec import Struct

from accounts.models import Account, Total

_LOST: Final = Q(points__lt=0)
_CALLED: Final = Q(won=True, kind__in=["claim", "self_draw", "tenho"])
_COUNTERED: Final = Q(won=True, kind="counter")


class BestHand(Struct):
    """The round in which the player won the most points: their `hand`, and the table `card`."""

    points: int
    kind: str
    hand: list[str]
    card: str


class Record(Struct):
    """A player's statistics in one ruleset. `win_rate` is the share of games won and
    `round_win_rate` the share of rounds, each null until one has been played. `calls` and
    `times_called` both include calls that were countered."""

    win_rate: float | None
    round_win_rate: float | None
    calls: int
    counters: int
    times_called: int
    best_hand: BestHand | None


def player_stats(account: Account, ruleset: str) -> Record:
    rounds = account.roundscore_set.filter(ruleset=ruleset)
    total = account.totals.filter(ruleset=ruleset).first() or Total()
    best = rounds.filter(won=True).order_by("-points", "id").first()
    return Record(
        win_rate=_ratio(total.games_won, total.games),
        round_win_rate=_ratio(total.rounds_won, total.rounds),
        best_hand=BestHand(best.points, best.kind, best.hand, best.card) if best else None,
        **rounds.aggregate(
            calls=Count("id", filter=_CALLED | Q(_LOST, kind="counter")),
            counters=Count("id", filter=_COUNTERED),
            times_called=Count("id", filter=_COUNTERED | Q(_LOST, kind="claim")),
        ),
    )


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
