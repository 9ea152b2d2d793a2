"""A fault in `hard` must not stop a table."""

import logging
from random import Random
from traceback import format_tb

from games.rules.moves import Move
from games.rules.projection.types import Position

from . import STRATEGIES

logger = logging.getLogger(__name__)


def hard_move_or_none(position: Position, rng: Random) -> Move | None:
    """Its move, if it finds a legal one. Neither that nor an error's message is logged, as
    either can name a card."""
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
