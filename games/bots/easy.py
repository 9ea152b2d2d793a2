"""The `easy` bot: it takes every call and counter, and otherwise plays a random legal card."""

from random import Random

from games.rules.moves import Move
from games.rules.projection.types import Position

from .helpers import draw_pass_or_decline, legal_plays, winning_move


def choose(position: Position, rng: Random) -> Move:
    return winning_move(position) or rng.choice(
        legal_plays(position) or [draw_pass_or_decline(position)]
    )
