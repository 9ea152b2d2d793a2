"""What a strategy that looks ahead is given: one seat's sight of the round so far."""

from typing import Final

from games.models import Game
from games.rules.events import Event, RoundDealt
from games.rules.projection.build import position_of
from games.rules.projection.types import Position

_PAGE_SIZE: Final = 64  # moves: most rounds fit in one


def load_position(game: Game, seat: int) -> Position:
    """In the latest round, which must have been dealt. It needs no lock: moves made since
    `game` was read are left out."""
    round = game.match.round
    assert round is not None
    return position_of(round, seat, _events_of_round(game))


def _events_of_round(game: Game) -> list[Event]:
    """From the deal on. The log is read backwards, so earlier rounds cost nothing."""
    events: list[Event] = []
    for last in range(game.log_length, 0, -_PAGE_SIZE):
        for move in game.moves.filter(number__range=(last - _PAGE_SIZE + 1, last)).order_by(
            "-number"
        ):
            for event in reversed(move.entry.events):
                events.append(event)
                if isinstance(event, RoundDealt):
                    return events[::-1]
    raise LookupError(f"the log of game {game.id} has no deal")
