from .game import Game, Seat
from .heartbeat import Heartbeat
from .log import Move
from .retries import IdempotencyKey
from .rounds import Hand, Round

__all__ = ["Game", "Hand", "Heartbeat", "IdempotencyKey", "Move", "Round", "Seat"]
