"""A match's seats: who holds each one, its status, and what it has done."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final, Literal, TypeAlias
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from .orders import DroppedPlan, OrderMove, Orders

BotLevel: TypeAlias = Literal["easy", "normal", "hard"]
Levels: TypeAlias = Sequence[BotLevel | None]  # by seat, with None for an account
SeatStatus: TypeAlias = Literal["active", "away", "resigned", "vacation"]

STAND_IN: Final[BotLevel] = "normal"  # the bot that plays for an absent player
ABSENT: Final = ("away", "resigned")


class Seat(Struct, frozen=True, kw_only=True):
    number: int
    account: UUID | None = None
    bot_level: BotLevel | None = None
    orders: Orders = Orders()
    status: SeatStatus = "active"
    score: int = 0
    missed_turns: int = 0  # since the player last moved, in person or by a plan
    missed_windows: int = 0  # since the player last answered one; correspondence games only
    turns: int = 0  # all of the seat's turns, whoever took them
    turns_left_to_others: int = 0  # the turns that the game clock or a bot took
    vacation_until: datetime | None = None
    # What the orders have done since the player last moved in person.
    order_moves: tuple[OrderMove, ...] = ()
    dropped_plan: DroppedPlan | None = None

    @property
    def played_by_bot(self) -> BotLevel | None:
        """The bot that moves for this seat now: its own, or the stand-in for an absent player."""
        return self.bot_level or (STAND_IN if self.status in ABSENT else None)

    @property
    def orders_in_force(self) -> Orders:
        """The seat's orders, except that a player on vacation always has `claims: auto`."""
        return replace(self.orders, claims="auto") if self.status == "vacation" else self.orders

    @property
    def forfeits_rating(self) -> bool:
        """Whether the player resigned, or left more than a third of their turns to others."""
        return self.status == "resigned" or 3 * self.turns_left_to_others > self.turns

    def with_orders(self, orders: Orders) -> "Seat":
        return replace(
            self, orders=orders, dropped_plan=None if orders.next_turn else self.dropped_plan
        )

    def without_plan(self) -> "Seat":
        return replace(self, orders=replace(self.orders, next_turn=None))
