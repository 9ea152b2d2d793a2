from accounts.models import Account
from dobon_project.api.problems import Problem
from games.export import Export, LogEntry
from games.models import Game
from games.problems import GAME_NOT_OVER
from games.rules.actions import Sit
from games.rules.views import Player


def export_of(game: Game) -> Export:
    if game.match.outcome is None:
        raise Problem(GAME_NOT_OVER)
    log = tuple(map(LogEntry.of, game.log()))
    ever_seated = {entry.action.account for entry in log if isinstance(entry.action, Sit)}
    accounts = Account.objects.filter(id__in=ever_seated).order_by("id")
    return Export(
        id=game.id,
        ranked=game.ranked,
        setup=game.match.setup,
        players=tuple(Player(*row) for row in accounts.values_list("id", "username", "bot")),
        log=log,
    )
