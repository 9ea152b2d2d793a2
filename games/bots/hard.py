"""Looks ahead over deals that fit what its seat has seen."""

from random import Random

from games.rules.moves import Move
from games.rules.views import Position

from . import normal


def choose(position: Position, rng: Random) -> Move:
    return normal.choose(position, rng)
