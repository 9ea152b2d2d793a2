"""Any legal play, and every call."""

from random import Random

from games.rules.moves import Move
from games.rules.projection.types import Position

from .helpers import draw_pass_or_decline, legal_plays, winning_move


def choose(position: Position, rng: Random) -> Move:
    return winning_move(position) or rng.choice(
        legal_plays(position) or [draw_pass_or_decline(position)]
    )
