"""The matchmaking algorithm: groups the players in one queue into tables. It does no I/O."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from math import inf
from typing import Final, NamedTuple, TypeAlias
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
    ranked: bool
    bots_after: timedelta | None  # None if the player never takes bots

    @property
    def takes_bots(self) -> bool:
        return self.bots_after is not None

    @property
    def has_waited_enough(self) -> bool:
        return self.bots_after is not None and self.waited >= self.bots_after


class Table(NamedTuple):
    """Players who should play together. Bots take any seats that are left."""

    entries: list[QueueEntry]
    ranked: bool


# Whether two accounts may meet, in a game that is ranked or in one that is not.
MayMeet: TypeAlias = Callable[[UUID, UUID, bool], bool]


def form_tables(
    entries: Sequence[QueueEntry], *, seats: int, pace: Pace, may_meet: MayMeet
) -> Iterator[Table]:
    """Yield the tables that can start now. The player who has waited longest goes first.

    Every table of players who are near in skill is formed before anybody settles for less.
    """
    longest_waiting = sorted(entries, key=lambda entry: -entry.waited)
    queue = _Queue(sorted(entries, key=lambda entry: entry.skill), seats, may_meet)
    for entry in filter(queue.is_waiting, longest_waiting):
        skill_range = INITIAL_SKILL_RANGE + entry.waited / WIDENING_INTERVAL[pace]
        table = queue.table_as_asked(entry, skill_range)
        if len(table.entries) == seats:
            yield queue.take(table)
    for entry in filter(queue.is_waiting, longest_waiting):
        if entry.has_waited_enough:
            yield queue.take(queue.best_table_now(entry))


class _Queue:
    """The entries that have no table yet."""

    def __init__(self, by_skill: list[QueueEntry], seats: int, may_meet: MayMeet) -> None:
        self._by_skill, self._seats, self._may_meet = by_skill, seats, may_meet
        self._seated: set[UUID] = set()

    def is_waiting(self, entry: QueueEntry) -> bool:
        return entry.account not in self._seated

    def take(self, table: Table) -> Table:
        self._seated.update(entry.account for entry in table.entries)
        self._by_skill = list(filter(self.is_waiting, self._by_skill))
        return table

    def table_as_asked(self, first: QueueEntry, skill_range: float = inf) -> Table:
        near = (
            other
            for other in _nearest_in_skill(first, self._by_skill)
            if other.ranked == first.ranked and abs(other.skill - first.skill) <= skill_range
        )
        return self._fill(first, near, ranked=first.ranked)

    def best_table_now(self, first: QueueEntry) -> Table:
        """For a player who will wait no longer: people of any skill, then unranked, then bots."""
        as_asked = self.table_as_asked(first)
        if len(as_asked.entries) == self._seats:
            return as_asked
        unranked = self._unranked_table(first, lambda other: other.takes_bots or not other.ranked)
        if len(unranked.entries) == self._seats:
            return unranked
        return self._unranked_table(first, lambda other: other.takes_bots)

    def _unranked_table(self, first: QueueEntry, is_willing: Callable[[QueueEntry], bool]) -> Table:
        willing = list(filter(is_willing, self._by_skill))
        return self._fill(first, _nearest_in_skill(first, willing), ranked=False)

    def _fill(self, first: QueueEntry, others: Iterable[QueueEntry], *, ranked: bool) -> Table:
        chosen = [first]
        for other in others:
            if all(self._may_meet(other.account, each.account, ranked) for each in chosen):
                chosen.append(other)
            if len(chosen) == self._seats:
                break
        return Table(chosen, ranked)


def _nearest_in_skill(first: QueueEntry, by_skill: Sequence[QueueEntry]) -> list[QueueEntry]:
    """The other entries around `first`, the nearest first."""
    middle = bisect_left(by_skill, first.skill, key=lambda entry: entry.skill)
    around = by_skill[max(0, middle - _NEIGHBOURS) : middle + _NEIGHBOURS]
    others = (entry for entry in around if entry is not first)
    return sorted(others, key=lambda entry: (abs(entry.skill - first.skill), -entry.waited))
