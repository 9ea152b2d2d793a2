from typing import get_args
from uuid import UUID

from rest_framework.request import Request

from accounts.api.authentication import caller
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import CaseInsensitiveChoiceField, StrictSerializer
from games import problems
from games.problems import CANNOT_JOIN, NOT_SEATED, conflict
from games.rules.match.seats import BotLevel
from games.rules.projection.types import GameView
from games.selectors.games import game_view
from games.services.lobby.seats import add_bot, join_game, leave_game

from .base import GameEndpoint
from .serializers.moves import JoinInput


class BotInput(StrictSerializer):
    level = CaseInsensitiveChoiceField(get_args(BotLevel), default="normal")


class GameJoinApi(GameEndpoint):
    @operation(
        "join_game",
        GameView,
        "play",
        body=JoinInput,
        problems=[
            conflict("game_not_playing"),
            conflict("resigned"),
            conflict("game_full"),
            *CANNOT_JOIN,
        ],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Takes the lowest free seat. A player who is `away` returns by it."""
        account = caller(request)
        game = join_game(game_id=game_id, account=account, orders=self.body.get("orders", {}))
        return game_view(game, account)


class GameLeaveApi(GameEndpoint):
    @operation(
        "leave_game",
        GameView,
        "play",
        problems=[NOT_SEATED, conflict("game_not_playing")],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Frees the seat before the start. After it, resigns: a bot plays on for the caller."""
        account = caller(request)
        return game_view(leave_game(game_id=game_id, account=account), account)


class AddBotApi(GameEndpoint):
    @operation(
        "add_bot",
        GameView,
        "play",
        body=BotInput,
        problems=[NOT_SEATED, problems.NOT_CREATOR, *problems.NO_FREE_SEAT],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """The creator seats a bot in the last free seat."""
        account = caller(request)
        return game_view(add_bot(game_id=game_id, account=account, **self.body), account)
