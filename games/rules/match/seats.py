"""Who sits at the table, and what they have told the server to do for them."""

from datetime import datetime
from typing import Final, Literal, TypeAlias
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

BotLevel: TypeAlias = Literal["easy", "normal", "hard"]
SeatStatus: TypeAlias = Literal["active", "away", "resigned", "vacation"]
ReachOrder: TypeAlias = Literal["auto", "manual"]
ClaimsOrder: TypeAlias = Literal["ask", "auto"]

STAND_IN: Final[BotLevel] = "normal"


class Orders(Struct, frozen=True):
    """A seat's standing orders. Only that seat sees them."""

    reach: ReachOrder = "auto"
    claims: ClaimsOrder = "ask"
    min_points: int = 0


class Seat(Struct, frozen=True, kw_only=True):
    number: int
    account: UUID | None = None
    bot_level: BotLevel | None = None
    orders: Orders = Orders()
    status: SeatStatus = "active"
    score: int = 0
    missed_turns: int = 0
    missed_windows: int = 0
    turns: int = 0
    turns_left_to_others: int = 0  # to the clock or a stand-in
    vacation_until: datetime | None = None

    @property
    def played_by_bot(self) -> BotLevel | None:
        """The bot that moves for this seat now: its own, or the stand-in for an absent player."""
        return self.bot_level or (STAND_IN if self.status in ("away", "resigned") else None)

    @property
    def orders_in_force(self) -> Orders:
        return replace(self.orders, claims="auto") if self.status == "vacation" else self.orders

    @property
    def forfeits_rating(self) -> bool:
        return self.status == "resigned" or 3 * self.turns_left_to_others > self.turns
