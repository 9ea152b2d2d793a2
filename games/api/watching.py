"""Reading a game. A watcher needs no token."""

from uuid import UUID

import msgspec
from rest_framework.request import Request

from accounts.api.authentication import caller_if_any
from dobon_project.api.endpoint import operation
from dobon_project.api.paging import PageQuery, paginate
from games.rules.round import Result
from games.rules.views import GameView
from games.services.reading import view_of
from games.services.table import current_game

from .base import GameEndpoint
from .inputs import EventsQuery
from .replies import ResultPage, Update, update_of


class OneGame(GameEndpoint):
    @operation("get_game", GameView, public=True)
    def get(self, request: Request, game_id: UUID) -> GameView:
        """The caller's view of the game."""
        return view_of(current_game(game_id), caller_if_any(request))


class Events(GameEndpoint):
    @operation("list_events", Update, query=EventsQuery, public=True)
    def get(self, request: Request, game_id: UUID) -> Update:
        """The events after a `seq`, and the current view."""
        return update_of(current_game(game_id), caller_if_any(request), self.query["after"])


class Rounds(GameEndpoint):
    @operation("list_rounds", ResultPage, query=PageQuery, public=True)
    def get(self, request: Request, game_id: UUID) -> ResultPage:
        """The results of the finished rounds, in order."""
        finished = current_game(game_id).rounds.filter(result__isnull=False)
        rounds, next_page = paginate(request, self.query, finished, ["number"])
        return ResultPage([msgspec.convert(round.result, Result) for round in rounds], next_page)
