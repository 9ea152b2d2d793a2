"""What a seated player does: moves, standing orders and hints."""

from uuid import UUID

from rest_framework.request import Request

from accounts.api.authentication import caller
from dobon_project.core.api.endpoint import operation
from dobon_project.core.asgi import RECEIVED_AT_KEY
from games import rate_limits
from games.problems import (
    HINT_NOT_ALLOWED,
    MOVE_CONFLICTS,
    NOT_SEATED,
    NOTHING_TO_DECIDE,
    PLAN_CONFLICTS,
    conflict,
)
from games.rules.projection.types import GameView
from games.selectors.games import game_view
from games.services.play.hints import Hint, hint_for
from games.services.play.moves import make_move
from games.services.play.orders import change_orders

from .base import GameEndpoint
from .serializers.moves import MoveInput
from .serializers.orders import OrdersInput


class MoveApi(GameEndpoint):
    @operation(
        "make_move",
        GameView,
        "play",
        body=MoveInput,
        idempotency="own",
        checks_on_commit=True,
        problems=[NOT_SEATED, *MOVE_CONFLICTS],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Makes a move, and returns the view after it. The body can be any entry of `you.legal`."""
        account, idempotency = caller(request), self.idempotent_request(request, game_id)
        game = make_move(
            game_id=game_id,
            account=account,
            **self.body,
            preconditions=[self.access, idempotency] if idempotency else [self.access],
            received_at=request.META.get("asgi.scope", {}).get(RECEIVED_AT_KEY),
        )
        return game_view(game, account)


class OrdersApi(GameEndpoint):
    @operation(
        "change_orders",
        GameView,
        "play",
        body=OrdersInput,
        problems=[NOT_SEATED, conflict("game_not_playing"), conflict("resigned"), *PLAN_CONFLICTS],
    )
    def patch(self, request: Request, game_id: UUID) -> GameView:
        """Changes the caller's standing orders. They apply to the open prompt too."""
        account = caller(request)
        return game_view(change_orders(game_id=game_id, account=account, orders=self.body), account)


class HintApi(GameEndpoint):
    @operation(
        "get_hint",
        Hint,
        "read",
        rate=rate_limits.HINT,
        problems=[NOT_SEATED, HINT_NOT_ALLOWED, *NOTHING_TO_DECIDE],
    )
    def get(self, request: Request, game_id: UUID) -> Hint:
        """The move that the `hard` bot would make for the caller, and each playable card's risk.

        Hints are available only when no other account has a seat in the game.
        """
        return hint_for(game_id=game_id, account=caller(request))
