"""`/queue`: entering, polling and leaving the matchmaking queue."""

from typing import Any, Literal
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller
from accounts.models import Account
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    StrictBooleanField,
    StrictIntegerField,
    field_error,
)
from dobon_project.core.timestamps import Timestamp, now, timestamp
from games.models import Ticket
from games.problems import ALREADY_QUEUED, CANNOT_JOIN
from games.rules.match.setup import BREAK_LIMITS, LIMITS, PACE_DEFAULTS, Pace
from games.rules.options import PRESETS, Ruleset
from games.services.lobby.queue import (
    TICKET_LIFETIME,
    enter_queue,
    last_matched_game,
    leave_queue,
    poll_ticket,
)

from .base import GameEndpoint
from .serializers.orders import OrdersInput, SeatingInput
from .serializers.settings import setup_field


class QueueInput(SeatingInput):
    ruleset = CaseInsensitiveChoiceField(PRESETS, default="dobon")
    pace = CaseInsensitiveChoiceField(PACE_DEFAULTS, default="live")
    players = setup_field("players", default=4)
    ranked = StrictBooleanField(
        default=None, allow_null=True, help_text="By default, ranked whenever that is allowed."
    )
    orders = OrdersInput(required=False)
    bots_after_seconds = StrictIntegerField(
        min_value=0,
        max_value=LIMITS["turn_seconds"][-1],
        default=None,
        allow_null=True,
        help_text="After this wait, bots may fill the empty seats. Such a game is not ranked.",
    )
    lapses_after_seconds = StrictIntegerField(
        min_value=5,
        default=None,
        allow_null=True,
        help_text="How long the request lasts after the last poll. At most, and by default, 30 "
        "seconds for a live game and 14 days for a correspondence game.",
    )
    break_ends = CaseInsensitiveChoiceField(
        BREAK_LIMITS,
        default="deadline",
        help_text="The game has `ready` breaks only if everyone who is matched asks for them.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        longest = int(TICKET_LIFETIME[attrs["pace"]].total_seconds())
        if (attrs["lapses_after_seconds"] or 0) > longest:
            detail = _("At this pace a request lasts at most %d seconds.") % longest
            raise field_error("lapses_after_seconds", "max_value", detail)
        return attrs


class QueueRequest(Struct):
    """What the caller is waiting for. Only accounts of the same `pool` meet."""

    ruleset: Ruleset
    pace: Pace
    players: int
    ranked: bool
    bots_after_seconds: int | None
    pool: Literal["people", "guests", "bots"]
    waited_seconds: int
    expires_at: Timestamp


class QueueStatus(Struct):
    """The caller's state in the matchmaking queue. `request` is set while `status` is `waiting`,
    and `game` once it is `matched`. When that game is over, `status` is `none` and `last_game`
    has its id."""

    status: Literal["none", "waiting", "matched"]
    game: UUID | None
    request: QueueRequest | None = None
    last_game: UUID | None = None


class QueueApi(GameEndpoint):
    @operation("get_queue", QueueStatus, "read")
    def get(self, request: Request) -> QueueStatus:
        """The caller's state in the matchmaking queue.

        A request for a live game expires if it is not polled here for 30 seconds, or for its
        `lapses_after_seconds`.
        """
        account = caller(request)
        return _status(account, poll_ticket(account=account))

    @operation(
        "enter_queue",
        QueueStatus,
        "play",
        body=QueueInput,
        idempotency="own",
        problems=[ALREADY_QUEUED, *CANNOT_JOIN],
    )
    def post(self, request: Request) -> QueueStatus:
        """Enters the matchmaking queue, replacing any different request by the caller.

        Once the caller is matched, the same request asks for another game, unless it repeats an
        `Idempotency-Key`. Such a retry only reports the caller's state.
        """
        idempotency, body = self.idempotent_request(request, "queue"), {"orders": {}, **self.body}
        account = caller(request)
        return _status(account, enter_queue(account=account, idempotency=idempotency, **body))

    @operation("leave_queue", QueueStatus, "play")
    def delete(self, request: Request) -> QueueStatus:
        """Leaves the matchmaking queue.

        A status of `matched` means that it was too late: the caller already has a seat in `game`.
        """
        account = caller(request)
        return _status(account, leave_queue(account=account))


def _status(account: Account, ticket: Ticket | None) -> QueueStatus:
    if ticket is None:
        return QueueStatus("none", None, last_game=last_matched_game(account))
    if ticket.game_id:
        return QueueStatus("matched", ticket.game_id)
    as_stored = ("ruleset", "pace", "players", "ranked", "bots_after_seconds", "pool")
    request = QueueRequest(
        waited_seconds=max(0, int((now() - ticket.queued_at).total_seconds())),
        expires_at=timestamp(ticket.expires_at),
        **{name: getattr(ticket, name) for name in as_stored},
    )
    return QueueStatus("waiting", None, request)
