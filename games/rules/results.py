"""The result of a round, and the outcome of a whole game."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from .cards import Card, Cards

Ending: TypeAlias = Literal["claim", "counter", "self_draw", "tenho", "burst", "out", "exhausted"]


class Result(Struct, frozen=True, kw_only=True):
    """How a round ended. `points` and `hands` are by seat; `card` is the table card."""

    round: int
    kind: Ending
    points: tuple[int, ...]
    winners: tuple[int, ...]
    card: Card
    hands: tuple[Cards, ...]
    seed: str


class Payment(Struct, frozen=True):
    """What one seat pays another: `value` × `cards` × `multiplier` ÷ `shares`, rounded up."""

    payer: int = field(name="from")
    payee: int = field(name="to")
    points: int
    value: int
    cards: int
    multiplier: int
    shares: int


Reason: TypeAlias = Literal["completed", "abandoned"]


class Outcome(Struct, frozen=True):
    """How a game ended. `places` is by seat.

    An abandoned game has no winners, and no places if it never began.
    """

    reason: Reason
    places: tuple[int, ...]
    winners: tuple[int, ...]
