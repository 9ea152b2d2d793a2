from .game import Game, Seat
from .heartbeat import Heartbeat
from .lobby import Invitation, Ticket
from .log import Move
from .retries import IdempotencyKey
from .rounds import Hand, Round
from .vacation import Vacation

__all__ = [
    "Game",
    "Hand",
    "Heartbeat",
    "IdempotencyKey",
    "Invitation",
    "Move",
    "Round",
    "Seat",
    "Ticket",
    "Vacation",
]
