"""Who should play whom, among those who have asked for the same kind of game. It is pure."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Final
from uuid import UUID

from .rules.match.setup import Pace

INITIAL_SKILL_RANGE: Final = 3.0  # in OpenSkill's mu, where a newcomer has 25 ± 8
WIDENING_INTERVAL: Final[dict[Pace, timedelta]] = {
    "live": timedelta(seconds=5),
    "correspondence": timedelta(minutes=5),
}
_NEIGHBOURS: Final = 50  # looked at on each side, which keeps a long queue's cost linear


@dataclass(frozen=True)
class QueueEntry:
    account: UUID
    skill: float
    waited: timedelta
    takes_bots: bool  # has asked for them, and has waited long enough


def form_tables(
    entries: Sequence[QueueEntry], *, seats: int, pace: Pace, may_meet: Callable[[UUID, UUID], bool]
) -> Iterator[list[QueueEntry]]:
    """The longest waiter chooses first, nearest in skill. A short table is for bots to fill."""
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
