"""Ways of picking from a position's legal moves that all the bots share."""

from games.rules.moves import CLAIM, COUNTER, DECLINE, DRAW, PASS, Move
from games.rules.projection.types import Position


def winning_move(position: Position) -> Move | None:
    """The legal call or counter, if there is one."""
    return next((move for move in position.legal if move in (CLAIM, COUNTER)), None)


def legal_plays(position: Position) -> list[Move]:
    return [move for move in position.legal if move.type == "play"]


def draw_pass_or_decline(position: Position) -> Move:
    return next(move for move in position.legal if move in (DRAW, PASS, DECLINE))
