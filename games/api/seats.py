"""Joining a game, leaving it, and ending it as the last player left."""

from uuid import UUID

from rest_framework.request import Request

from accounts.api.authentication import caller
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import StrictBooleanField, StrictSerializer
from games import problems
from games.problems import CANNOT_JOIN, KEPT_OUT, NOT_SEATED, conflict
from games.rules.projection.types import GameView
from games.selectors.games import game_view
from games.services.lobby.links import admit_by_code
from games.services.lobby.seats import end_game_early, join_game, leave_game

from .base import GameEndpoint
from .serializers.orders import JoinInput
from .serializers.text_fields import InviteCodeField


class AccessInput(StrictSerializer):
    invite_code = InviteCodeField()


class LeaveInput(StrictSerializer):
    resign = StrictBooleanField(
        default=True, help_text="With false, the request is refused if the game has started."
    )


class GameAccessApi(GameEndpoint):
    @operation(
        "access_game",
        GameView,
        "play",
        body=AccessInput,
        idempotency="own",
        problems=[problems.NOT_ADMITTED],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Lets the caller see a private game, and so join it, by the code in its link."""
        account, idempotency = caller(request), self.idempotent_on_path(request)
        game = admit_by_code(game_id=game_id, account=account, idempotency=idempotency, **self.body)
        return game_view(game, account)


class GameJoinApi(GameEndpoint):
    @operation(
        "join_game",
        GameView,
        "play",
        body=JoinInput,
        idempotency="own",
        problems=[
            conflict("game_not_playing"),
            conflict("resigned"),
            conflict("game_full"),
            *CANNOT_JOIN,
            *KEPT_OUT,
        ],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Takes the lowest free seat. A player who is `away` gets their own seat back."""
        account, idempotency = caller(request), self.idempotent_on_path(request)
        if "invite_code" in self.body:
            admit_by_code(game_id=game_id, account=account, invite_code=self.body["invite_code"])
        orders = self.body.get("orders", {})
        game = join_game(game_id=game_id, account=account, orders=orders, idempotency=idempotency)
        return game_view(game, account)


class GameLeaveApi(GameEndpoint):
    @operation(
        "leave_game",
        GameView,
        "play",
        body=LeaveInput,
        idempotency="own",
        problems=[NOT_SEATED, *problems.NOT_WAITING],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Frees the caller's seat if the game has not started.

        After the start, the caller resigns instead, and a bot plays on in their seat.
        """
        account, idempotency = caller(request), self.idempotent_on_path(request)
        game = leave_game(game_id=game_id, account=account, idempotency=idempotency, **self.body)
        return game_view(game, account)


class GameEndApi(GameEndpoint):
    @operation(
        "end_game",
        GameView,
        "play",
        idempotency="own",
        problems=[
            NOT_SEATED,
            conflict("game_not_playing"),
            conflict("resigned"),
            conflict("others_playing"),
        ],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Ends the game after this round, with the caller as its winner.

        All the other players must have resigned.
        """
        account, idempotency = caller(request), self.idempotent_on_path(request)
        game = end_game_early(game_id=game_id, account=account, idempotency=idempotency)
        return game_view(game, account)
