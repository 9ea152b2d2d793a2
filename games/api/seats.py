from uuid import UUID

from rest_framework.request import Request

from accounts.api.authentication import caller
from dobon_project.core.api.endpoint import operation
from games.problems import CANNOT_SIT, KEY_REUSED, NOT_SEATED, conflict
from games.rules.projection.types import GameView
from games.selectors.games import view_of
from games.services.lobby.seats import create_game, join_game, leave_game

from .base import GameEndpoint
from .invitations import Lobby
from .serializers.games import GameInput
from .serializers.moves import JoinInput


class Games(Lobby):
    @operation(
        "create_game",
        GameView,
        "play",
        status=201,
        body=GameInput,
        takes_idempotency_key=True,
        problems=[*CANNOT_SIT, KEY_REUSED],
    )
    def post(self, request: Request) -> GameView:
        """Creates a game with the caller in seat 0. It starts when every seat is taken."""
        account = caller(request)
        game = create_game(creator=account, retry=self.retry(request), **self.body)
        return view_of(game, account)


class Join(GameEndpoint):
    @operation(
        "join_game",
        GameView,
        "play",
        body=JoinInput,
        problems=[
            conflict("game_not_playing"),
            conflict("resigned"),
            conflict("game_full"),
            *CANNOT_SIT,
        ],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Takes the lowest free seat. A player who is `away` returns by it."""
        account = caller(request)
        game = join_game(game_id=game_id, account=account, orders=self.body.get("orders", {}))
        return view_of(game, account)


class Leave(GameEndpoint):
    @operation(
        "leave_game",
        GameView,
        "play",
        problems=[NOT_SEATED, conflict("game_not_playing")],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Frees the seat before the start. After it, resigns: a bot plays on for the caller."""
        account = caller(request)
        return view_of(leave_game(game_id=game_id, account=account), account)
