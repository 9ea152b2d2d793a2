"""Who sits at the table, and what they have told the server to do for them."""

from typing import Final, Literal, TypeAlias
from uuid import UUID

from msgspec import Struct

BotLevel: TypeAlias = Literal["easy", "normal"]
SeatStatus: TypeAlias = Literal["active", "away", "resigned"]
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

    @property
    def played_by_bot(self) -> BotLevel | None:
        """The bot that moves for this seat now: its own, or the stand-in for an absent player."""
        return self.bot_level or (None if self.status == "active" else STAND_IN)
