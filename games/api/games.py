"""Listing, creating and viewing games. A watcher needs no token."""

from typing import get_args
from uuid import UUID

from rest_framework.request import Request

from accounts.api.authentication import caller, caller_if_any
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import CaseInsensitiveChoiceField
from dobon_project.core.api.pagination import PageQuery, paginate
from games.models import Game
from games.problems import CANNOT_JOIN, KEY_REUSED
from games.rules.match.setup import PACE_DEFAULTS
from games.rules.match.state import Status
from games.rules.options import PRESETS
from games.rules.projection.types import GameView
from games.selectors.games import game_view, game_views
from games.services.lobby.create import create_game
from games.services.store.current import current_game

from .base import GameEndpoint
from .serializers.games import GameInput
from .serializers.responses import GamePage


class LobbyQuery(PageQuery):
    status = CaseInsensitiveChoiceField(get_args(Status), required=False)
    ruleset = CaseInsensitiveChoiceField(PRESETS, required=False)
    pace = CaseInsensitiveChoiceField(PACE_DEFAULTS, required=False)


class GameListApi(GameEndpoint):
    @operation("list_games", GamePage, "read", query=LobbyQuery, public=True)
    def get(self, request: Request) -> GamePage:
        """Lists public games, newest first."""
        filters = {
            key: self.query[key] for key in ("status", "ruleset", "pace") if key in self.query
        }
        public = Game.objects.filter(visibility="public", **filters)
        games, next_page = paginate(request, self.query, public, ["-created_at", "id"])
        return GamePage(game_views(games, caller_if_any(request)), next_page)

    @operation(
        "create_game",
        GameView,
        "play",
        status=201,
        body=GameInput,
        takes_idempotency_key=True,
        problems=[*CANNOT_JOIN, KEY_REUSED],
    )
    def post(self, request: Request) -> GameView:
        """Creates a game with the caller in seat 0. It starts when every seat is taken."""
        account = caller(request)
        game = create_game(
            creator=account, idempotency=self.idempotent_request(request), **self.body
        )
        return game_view(game, account)


class GameDetailApi(GameEndpoint):
    @operation("get_game", GameView, "read", public=True)
    def get(self, request: Request, game_id: UUID) -> GameView:
        """The caller's view of the game."""
        account = caller_if_any(request)
        return game_view(current_game(game_id, account), account)
