"""One deal, from the turned-up card to its result."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.rules.cards import Card, Cards, Suit
from games.rules.options import Rules
from games.rules.results import Result

Phase: TypeAlias = Literal["turn", "drawn", "claim", "counter"]


class Round(Struct, frozen=True, kw_only=True):
    rules: Rules
    number: int
    seed: str
    hands: tuple[Cards, ...]
    stock: Cards  # top first
    discards: Cards  # the table card last
    suit: Suit | None = None  # named by the 8 on the table
    played_by: int | None = None  # None while the turned-up card is on the table
    direction: Literal[1, -1] = 1
    penalty: int = 0
    reshuffles: int = 0
    reach: tuple[int, ...] = ()
    # Who lacked reach at the latest play or draw: declaring afterwards is too late for it.
    quiet: tuple[int, ...] = ()

    turn: int = 0  # whose turn it is, or was when the window opened
    phase: Phase = "turn"
    waiting_on: tuple[int, ...] = ()
    decisions: int = 0  # rises with each new decision point
    may_play_drawn: bool = False
    callers: tuple[int, ...] = ()  # sealed until the claim window closes
    result: Result | None = None

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def in_window(self) -> bool:
        return self.phase in ("claim", "counter")

    def others(self, seat: int) -> tuple[int, ...]:
        return (*range(seat), *range(seat + 1, len(self.hands)))

    def seat_after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps * self.direction) % len(self.hands)
