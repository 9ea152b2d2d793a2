"""Looks ahead over deals that fit what its seat has seen."""

from random import Random
from typing import Final

from games.rules.moves import DECLINE, REACH, Move
from games.rules.projection.types import Position

from .counter_risk import counter_risk
from .helpers import winning_move

MAX_COUNTER_RISK: Final = 1 / 3  # a counter costs twice what the call would win


def choose(position: Position, rng: Random) -> Move:
    # Before it looks for a call, so that the time its answer takes does not show one.
    if counter_risk(position) > MAX_COUNTER_RISK:
        return DECLINE
    if win := winning_move(position):
        return win
    moves = [move for move in position.legal if move != REACH]
    if len(moves) == 1:
        return moves[0]
    from .montecarlo.evaluate import best_move  # here, so that only a thinking process loads NumPy

    return best_move(position, moves, rng)
