from .game import Game, Seat
from .idempotency import IdempotencyKey
from .lobby import Invitation, Ticket
from .log import Move
from .outages import Heartbeat, Outage, Presence
from .rounds import Hand, Round
from .vacation import Vacation

__all__ = [
    "Game",
    "Hand",
    "Heartbeat",
    "IdempotencyKey",
    "Invitation",
    "Move",
    "Outage",
    "Presence",
    "Round",
    "Seat",
    "Ticket",
    "Vacation",
]
