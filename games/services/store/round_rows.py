"""Turning a game's log entries into rows of its rounds and hands."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, TypeAlias

from games.rules.events import RoundDealt, RoundEnded
from games.rules.match.actions import Deal, Entry

Rows: TypeAlias = list[dict[str, Any]]


def round_rows(entries: Sequence[Entry]) -> tuple[Rows, Rows]:
    """Return what `entries` tell of each round that they deal or end, and of its hands."""
    rounds: dict[int, dict[str, Any]] = defaultdict(dict)
    hands: dict[tuple[int, int], dict[str, Any]] = defaultdict(dict)
    for entry in entries:
        for event in entry.events:
            if isinstance(event, RoundDealt) and isinstance(entry.action, Deal):
                rounds[event.round]["seed"] = entry.action.seed
                for seat, cards in enumerate(event.hands):
                    hands[event.round, seat]["dealt"] = cards
            elif isinstance(event, RoundEnded):
                result = event.result
                rounds[result.round]["result"] = result
                for seat, cards in enumerate(result.hands):
                    hands[result.round, seat] |= {"final": cards, "points": result.points[seat]}
    return (
        [{"number": number, **row} for number, row in rounds.items()],
        [{"number": number, "seat": seat, **row} for (number, seat), row in hands.items()],
    )
