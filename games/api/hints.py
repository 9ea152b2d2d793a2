from uuid import UUID

from rest_framework.request import Request

from accounts.api.authentication import caller
from accounts.rate_limits import HINT
from dobon_project.core.api.endpoint import operation
from games.problems import HINT_NOT_ALLOWED, NOT_SEATED, NOTHING_TO_DECIDE
from games.services.play.hints import Hint, hint_for

from .base import GameEndpoint


class Hints(GameEndpoint):
    @operation(
        "get_hint",
        Hint,
        "read",
        rate=HINT,
        problems=[NOT_SEATED, HINT_NOT_ALLOWED, *NOTHING_TO_DECIDE],
    )
    def get(self, request: Request, game_id: UUID) -> Hint:
        """The move that the `hard` bot would make in the caller's place, and the risk of each
        playable card. Only when no other account has a seat."""
        return hint_for(game_id=game_id, account=caller(request))
