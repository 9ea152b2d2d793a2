"""A player's page of figures, counted from the ledger."""

from typing import Final

from django.db.models import Count, Q
from msgspec import Struct

from accounts.models import Account, Total

_LOST: Final = Q(points__lt=0)
_CALLED: Final = Q(won=True, kind__in=["claim", "self_draw", "tenho"])
_COUNTERED: Final = Q(won=True, kind="counter")


class BestHand(Struct):
    """The round that won the most points: the player's `hand`, and the `card` it made."""

    points: int
    kind: str
    hand: list[str]
    card: str


class Record(Struct):
    """`win_rate` is of games and `round_win_rate` of rounds, each null until there is one.
    `calls` includes those that were countered, and `times_called` those that were too."""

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
