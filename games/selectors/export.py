"""Building a game's export from its log."""

from dobon_project.core.api.problems import Problem
from games.export.format import Export, LogEntry
from games.models import Game
from games.problems import GAME_NOT_OVER
from games.rules.match.actions import Sit

from .games import players_by_id


def export_of(game: Game) -> Export:
    """The game's whole record, with nothing hidden. Raises a problem unless the game is over."""
    if game.match.outcome is None:
        raise Problem(GAME_NOT_OVER)
    log = tuple(map(LogEntry.of, game.log()))
    ever_seated = {entry.action.account for entry in log if isinstance(entry.action, Sit)}
    return Export(
        id=game.id,
        ranked=game.ranked,
        setup=game.match.setup,
        players=tuple(players_by_id(ever_seated).values()),
        log=log,
    )
