"""The `hard` bot: it picks its move by Monte Carlo search, and declines risky calls."""

from random import Random
from typing import Final

from games.rules.moves import DECLINE, REACH, Move
from games.rules.projection.types import Position

from .counter_risk import counter_risk
from .helpers import winning_move

MAX_COUNTER_RISK: Final = 1 / 3  # break-even, as a counter costs twice what the call would win


def choose(position: Position, rng: Random) -> Move:
    # The risk is computed even with no call to make, so the response time does not reveal the hand.
    if counter_risk(position) > MAX_COUNTER_RISK:
        return DECLINE
    if win := winning_move(position):
        return win
    moves = [move for move in position.legal if move != REACH]
    if len(moves) == 1:
        return moves[0]
    # Imported here so that only a process that runs the search loads NumPy.
    from .montecarlo.evaluate import best_move

    return best_move(position, moves, rng)
