from typing import Literal
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    StrictBooleanField,
    StrictIntegerField,
    StrictSerializer,
)
from games.models import Ticket
from games.problems import ALREADY_QUEUED, CANNOT_JOIN
from games.rules.match.setup import LIMITS, PACE_DEFAULTS
from games.rules.options import PRESETS
from games.services.lobby.queue import enter_queue, leave_queue, poll_ticket

from .base import GameEndpoint
from .serializers.games import setup_field
from .serializers.moves import OrdersInput


class QueueInput(StrictSerializer):
    ruleset = CaseInsensitiveChoiceField(PRESETS, default="dobon")
    pace = CaseInsensitiveChoiceField(PACE_DEFAULTS, default="live")
    players = setup_field("players", default=4)
    ranked = StrictBooleanField(
        default=None, allow_null=True, help_text="By default, whenever it can be."
    )
    orders = OrdersInput(required=False)
    bots_after_seconds = StrictIntegerField(
        min_value=0,
        max_value=LIMITS["turn_seconds"][-1],
        default=None,
        allow_null=True,
        help_text="After this wait, let bots fill the table. Such a game is not ranked.",
    )


class QueueStatus(Struct):
    """`game` is set once the status is `matched`."""

    status: Literal["none", "waiting", "matched"]
    game: UUID | None


class QueueApi(GameEndpoint):
    @operation("get_queue", QueueStatus, "read")
    def get(self, request: Request) -> QueueStatus:
        """How the caller's request stands. A live one lapses if not asked after for 30 seconds."""
        return _status(poll_ticket(account=caller(request)))

    @operation(
        "enter_queue", QueueStatus, "play", body=QueueInput, problems=[ALREADY_QUEUED, *CANNOT_JOIN]
    )
    def post(self, request: Request) -> QueueStatus:
        """Asks for a match, in place of any different request that the caller has made."""
        return _status(enter_queue(account=caller(request), **{"orders": {}, **self.body}))

    @operation("leave_queue", QueueStatus, "play")
    def delete(self, request: Request) -> QueueStatus:
        """Withdraws the request. If it says `matched`, that came too late."""
        return _status(leave_queue(account=caller(request)))


def _status(ticket: Ticket | None) -> QueueStatus:
    if ticket is None:
        return QueueStatus("none", None)
    return QueueStatus("matched" if ticket.game_id else "waiting", ticket.game_id)
