"""Looks ahead over deals that fit what its seat has seen."""

from random import Random
from typing import Final

from msgspec.structs import replace

from games.rules.moves import CLAIM, DECLINE, REACH, Move
from games.rules.views import Position

from .habits import winning_move
from .lookahead.chart import chart_of
from .lookahead.guesses import guess_deals
from .lookahead.weighing import best_move

# Counts and not times, so that a position and a seed always give the same move.
PLAYOUTS: Final = 600
PLAYOUTS_IN_A_WINDOW: Final = 60


def choose(position: Position, rng: Random) -> Move:
    if CLAIM in position.legal and position.phase == "claim" and position.round.played_by is not None:
        return _weigh(replace(position, events=()), [CLAIM, DECLINE], PLAYOUTS_IN_A_WINDOW, rng)
    if win := winning_move(position):
        return win
    return _weigh(position, [move for move in position.legal if move != REACH], PLAYOUTS, rng)


def _weigh(position: Position, moves: list[Move], playouts: int, rng: Random) -> Move:
    if len(moves) == 1:
        return moves[0]
    chart = chart_of(position.rules)
    return best_move(chart, position, moves, guess_deals(chart, position, rng), playouts)
