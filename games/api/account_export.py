"""`GET /me/export`: everything that the service holds about one account."""

from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request

from accounts import rate_limits
from accounts.api.authentication import caller
from accounts.api.serializers.responses import LedgerRow, OwnAccount, ledger_row, own_account
from accounts.api.standings import PastGame, past_game
from accounts.api.tokens import TokenView, token_view
from accounts.api.webhooks import WebhookView, webhook_view
from accounts.services.notifications.payload import NotificationView, notification_view
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.timestamps import Timestamp, timestamp


class SeatTaken(Struct):
    """A seat of the account's. Once the game is over, `/games/{id}/export` has every move."""

    game: UUID
    seat: int
    game_status: str
    score: int


class InvitationReceived(Struct):
    game: UUID
    accepted: bool
    at: Timestamp


class VacationTaken(Struct):
    started_at: Timestamp
    ends_at: Timestamp


class OwnData(Struct):
    """All of an account's data except its password and the secrets of its tokens and webhooks."""

    account: OwnAccount
    created_at: Timestamp
    seats: list[SeatTaken]
    history: list[PastGame]
    ledger: list[LedgerRow]
    notifications: list[NotificationView]
    invitations: list[InvitationReceived]
    vacations: list[VacationTaken]
    tokens: list[TokenView]
    webhooks: list[WebhookView]


class AccountExportApi(Endpoint):
    tag = "accounts"

    @operation("export_account", OwnData, "account", rate=rate_limits.ACCOUNT_EXPORT)
    def get(self, request: Request) -> OwnData:
        """The caller's data, as one document."""
        me = caller(request)
        seats = me.seats.order_by("game__created_at")
        return OwnData(
            account=own_account(me),
            created_at=timestamp(me.created_at),
            seats=[
                SeatTaken(*s) for s in seats.values_list("game", "number", "game__status", "score")
            ],
            history=[past_game(score, own=True) for score in me.gamescore_set.order_by("id")],
            ledger=[ledger_row(row) for row in me.roundscore_set.order_by("id")],
            notifications=[
                notification_view(row) for row in me.notification_set.order_by("number")
            ],
            invitations=[
                InvitationReceived(i.game_id, i.accepted, timestamp(i.at))
                for i in me.invitations.order_by("id")
            ],
            vacations=[
                VacationTaken(timestamp(v.started_at), timestamp(v.ends_at))
                for v in me.vacations.order_by("id")
            ],
            tokens=[token_view(token, request) for token in me.tokens.order_by("created_at")],
            webhooks=[webhook_view(webhook) for webhook in me.webhooks.order_by("created_at")],
        )
