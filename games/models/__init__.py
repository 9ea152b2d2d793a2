"""The games app's tables.

A game's log (its `Move` rows) is the source of truth. The snapshot on `Game` and the `Seat`,
`Round` and `Hand` rows are derived from it, and `dobon verify` checks them against a replay.

`games.rules` has its own `Move`, `Round` and `Seat`, so other modules write these three models as
`models.Move`, `models.Round` and `models.Seat`.
"""

from .clubs import Club, Membership, Season
from .game import Game, Seat
from .idempotency import IdempotencyKey
from .lobby import Invitation, LastQueued, Ticket
from .log import Move
from .moderation import Block, Report
from .outages import Heartbeat, Outage, Presence, UnservedMove
from .reviews import Review, ReviewedDecision
from .rounds import Hand, Round
from .vacation import Vacation

__all__ = [
    "Block",
    "Club",
    "Game",
    "Hand",
    "Heartbeat",
    "IdempotencyKey",
    "Invitation",
    "LastQueued",
    "Membership",
    "Move",
    "Outage",
    "Presence",
    "Report",
    "Review",
    "ReviewedDecision",
    "Round",
    "Season",
    "Seat",
    "Ticket",
    "UnservedMove",
    "Vacation",
]
