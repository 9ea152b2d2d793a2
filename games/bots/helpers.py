"""What every bot does alike."""

from games.rules.moves import CLAIM, COUNTER, DECLINE, DRAW, PASS, Move
from games.rules.projection.types import Position


def winning_move(position: Position) -> Move | None:
    return next((move for move in position.legal if move in (CLAIM, COUNTER)), None)


def legal_plays(position: Position) -> list[Move]:
    return [move for move in position.legal if move.type == "play"]


def draw_pass_or_decline(position: Position) -> Move:
    return next(move for move in position.legal if move in (DRAW, PASS, DECLINE))
