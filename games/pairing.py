"""The matchmaking algorithm: groups the players in one queue into tables. It does no I/O."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Final
from uuid import UUID

from .rules.match.setup import Pace

# How far an opponent's skill may be from a player's own, in OpenSkill's mu (a newcomer has 25 ± 8).
# The range widens by 1 for each `WIDENING_INTERVAL` that the player has waited.
INITIAL_SKILL_RANGE: Final = 3.0
WIDENING_INTERVAL: Final[dict[Pace, timedelta]] = {
    "live": timedelta(seconds=5),
    "correspondence": timedelta(minutes=5),
}
_NEIGHBOURS: Final = 50  # entries considered on each side in skill, to bound a long queue's cost


@dataclass(frozen=True)
class QueueEntry:
    account: UUID
    skill: float
    waited: timedelta
    takes_bots: bool  # the player accepts bots, and has waited long enough to be given them


def form_tables(
    entries: Sequence[QueueEntry], *, seats: int, pace: Pace, may_meet: Callable[[UUID, UUID], bool]
) -> Iterator[list[QueueEntry]]:
    """Yield groups of players who should play together.

    The player who has waited longest goes first, and gets the opponents nearest in skill. A group
    is smaller than `seats` only if everyone in it takes bots, which will fill the other seats.
    """
    free = sorted(entries, key=lambda entry: entry.skill)
    seated: set[UUID] = set()
    for oldest in sorted(entries, key=lambda entry: -entry.waited):
        if oldest.account in seated:
            continue
        near = _nearest_in_skill(
            oldest, free, INITIAL_SKILL_RANGE + oldest.waited / WIDENING_INTERVAL[pace]
        )
        table = _fill_table(oldest, near, seats, may_meet)
        if len(table) < seats:
            if not oldest.takes_bots:
                continue
            table = _fill_table(
                oldest, [other for other in near if other.takes_bots], seats, may_meet
            )
        seated.update(entry.account for entry in table)
        free = [entry for entry in free if entry.account not in seated]
        yield table


def _nearest_in_skill(
    oldest: QueueEntry, by_skill: Sequence[QueueEntry], skill_range: float
) -> list[QueueEntry]:
    """The other entries within `skill_range` of `oldest`, the nearest first."""
    middle = bisect_left(by_skill, oldest.skill, key=lambda entry: entry.skill)
    around = by_skill[max(0, middle - _NEIGHBOURS) : middle + _NEIGHBOURS]
    near = (e for e in around if e is not oldest and abs(e.skill - oldest.skill) <= skill_range)
    return sorted(near, key=lambda entry: (abs(entry.skill - oldest.skill), -entry.waited))


def _fill_table(
    oldest: QueueEntry,
    near: Sequence[QueueEntry],
    seats: int,
    may_meet: Callable[[UUID, UUID], bool],
) -> list[QueueEntry]:
    table = [oldest]
    for other in near:
        if len(table) < seats and all(may_meet(other.account, each.account) for each in table):
            table.append(other)
    return table
