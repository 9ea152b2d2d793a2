"""Loading the `Position` that the `hard` bot and hints need: one seat's view of the round."""

from games.models import Game
from games.rules.events import Event, RoundDealt
from games.rules.projection.build import position_of
from games.rules.projection.types import Position

from .log import PAGE_SIZE, log_entries


def load_position(game: Game, seat: int) -> Position:
    """The seat's position in the latest round, with that round's events so far.

    A round must have been dealt. No lock is needed, because entries added to the log since `game`
    was read are left out.
    """
    round = game.match.round
    assert round is not None
    return position_of(round, seat, _events_of_round(game))


def _events_of_round(game: Game) -> list[Event]:
    """The latest round's events from its deal on, read backwards to skip earlier rounds."""
    events: list[Event] = []
    for last in range(game.log_length, 0, -PAGE_SIZE):
        for entry in reversed(log_entries(game, last - PAGE_SIZE + 1, last)):
            for event in reversed(entry.events):
                events.append(event)
                if isinstance(event, RoundDealt):
                    return events[::-1]
    raise LookupError(f"the log of game {game.id} has no deal")
