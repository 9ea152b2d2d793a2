"""The state of one round, hidden cards included."""

from typing import Literal, TypeAlias

from msgspec import Struct

from games.rules.cards import Card, Cards, Suit
from games.rules.options import Rules
from games.rules.results import Result

# What a round waits for: a seat's turn, its choice after drawing, or the answers to a window.
Phase: TypeAlias = Literal["turn", "drawn", "claim", "counter"]


# The field names are stored in snapshots: see `SNAPSHOT_VERSION` before changing one.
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
    penalty: int = 0  # the debt: how many cards the next seat to draw must take
    reshuffles: int = 0
    reach: tuple[int, ...] = ()  # the seats in reach
    # The seats that "kept quiet": they had not declared reach before the latest play, or before
    # their own draw. They cannot make an ordinary call on it, even if they declare reach
    # afterwards.
    quiet: tuple[int, ...] = ()

    turn: int = 0  # whose turn it is, or was when the window opened
    phase: Phase = "turn"
    waiting_on: tuple[int, ...] = ()
    decisions: int = 0  # counts the prompts so far, so that a match can tell when one opens
    may_play_drawn: bool = False  # in the drawn phase, whether the seat may still play a card
    callers: tuple[int, ...] = ()  # the seats that called; secret until the claim window closes
    result: Result | None = None

    @property
    def top(self) -> Card:
        """The table card."""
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
