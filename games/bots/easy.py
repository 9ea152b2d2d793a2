"""Any legal play, and every call."""

from random import Random

from games.rules.moves import Move
from games.rules.projection.types import Position

from .helpers import last_resort, plays, winning_move


def choose(position: Position, rng: Random) -> Move:
    return winning_move(position) or rng.choice(plays(position) or [last_resort(position)])
