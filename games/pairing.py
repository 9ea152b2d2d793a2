"""Who should play whom, among those who have asked for the same kind of game. It is pure."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Final
from uuid import UUID

from .rules.match.setup import Pace

FIRST_SPREAD: Final = 3.0  # in OpenSkill's mu, where a newcomer has 25 ± 8
WIDENS_BY_ONE_IN: Final[dict[Pace, timedelta]] = {
    "live": timedelta(seconds=5),
    "correspondence": timedelta(minutes=5),
}
_NEIGHBOURS: Final = 50  # looked at on each side, which keeps a long queue's cost linear


@dataclass(frozen=True)
class Seeker:
    account: UUID
    skill: float
    waited: timedelta
    takes_bots: bool  # has asked for them, and has waited long enough


def form_tables(
    seekers: Sequence[Seeker], *, seats: int, pace: Pace, may_meet: Callable[[UUID, UUID], bool]
) -> Iterator[list[Seeker]]:
    """The longest waiter chooses first, nearest in skill. A short table is for bots to fill."""
    free = sorted(seekers, key=lambda seeker: seeker.skill)
    seated: set[UUID] = set()
    for first in sorted(seekers, key=lambda seeker: -seeker.waited):
        if first.account in seated:
            continue
        near = _near(first, free, FIRST_SPREAD + first.waited / WIDENS_BY_ONE_IN[pace])
        table = _gather(first, near, seats, may_meet)
        if len(table) < seats:
            if not first.takes_bots:
                continue
            table = _gather(first, [other for other in near if other.takes_bots], seats, may_meet)
        seated.update(seeker.account for seeker in table)
        free = [seeker for seeker in free if seeker.account not in seated]
        yield table


def _near(first: Seeker, by_skill: Sequence[Seeker], spread: float) -> list[Seeker]:
    middle = bisect_left(by_skill, first.skill, key=lambda seeker: seeker.skill)
    around = by_skill[max(0, middle - _NEIGHBOURS) : middle + _NEIGHBOURS]
    near = (s for s in around if s is not first and abs(s.skill - first.skill) <= spread)
    return sorted(near, key=lambda seeker: (abs(seeker.skill - first.skill), -seeker.waited))


def _gather(
    first: Seeker, near: Sequence[Seeker], seats: int, may_meet: Callable[[UUID, UUID], bool]
) -> list[Seeker]:
    table = [first]
    for other in near:
        if len(table) < seats and all(may_meet(other.account, s.account) for s in table):
            table.append(other)
    return table
