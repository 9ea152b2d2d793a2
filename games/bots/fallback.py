"""Runs the `hard` bot so that a bug in it cannot stop a game."""

import logging
from random import Random
from traceback import format_tb

from games.rules.moves import Move
from games.rules.projection.types import Position

from . import STRATEGIES

logger = logging.getLogger(__name__)


def hard_move_or_none(position: Position, rng: Random) -> Move | None:
    """The `hard` bot's move, or None if the bot raises or chooses an illegal move.

    The failure is logged without the move or the exception's message, as either could reveal a
    card.
    """
    try:
        move = STRATEGIES["hard"](position, rng)
    except Exception as error:
        trace = "".join(format_tb(error.__traceback__))
        logger.error("The hard bot raised %s; normal moves for it\n%s", type(error).__name__, trace)
        return None
    if move not in position.legal:
        logger.error("The hard bot chose an illegal move; normal moves for it")
        return None
    return move
