"""`GET /me/export`: everything that the service holds about one account."""

from collections.abc import Iterable, Sequence
from functools import partial
from uuid import UUID

from django.db.models import F
from django.http import HttpResponse
from msgspec import Struct
from msgspec.structs import replace
from rest_framework.request import Request

from accounts import rate_limits
from accounts.api.authentication import caller
from accounts.api.devices import DeviceView, device_view
from accounts.api.oauth.apps import AppView, app_view
from accounts.api.oauth.authorizations import ConnectedApp, connected_app_view
from accounts.api.serializers.responses import LedgerRow, OwnAccount, ledger_row, own_account
from accounts.api.sign_in import IdentityView, identity_view
from accounts.api.standings import PastGame, past_game
from accounts.api.tokens import TokenView, token_view
from accounts.api.webhooks import WebhookView, webhook_view
from accounts.services.auth.tokens import own_tokens
from accounts.services.notifications.payload import NotificationView, notification_views
from accounts.services.oauth.apps import connected_apps
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.streamed_json import in_batches, row_batches, streamed_json
from dobon_project.core.timestamps import Timestamp, timestamp
from games.models import Invitation, Membership
from games.rate_limits import EXPORT, export_cost
from games.selectors.clubs import memberships_with_details

from .clubs.clubs import ClubView, club_view
from .me.blocks import BlockView, block_view
from .me.orders import DefaultOrders, default_orders_view
from .reports import ReportView, report_view
from .reviews import ReviewedGame, complete_reviews, reviewed_game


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
    declined: bool


class VacationTaken(Struct):
    started_at: Timestamp
    ends_at: Timestamp


class OwnData(Struct):
    """All of an account's data except its password and secrets, such as a device's endpoint."""

    account: OwnAccount
    created_at: Timestamp
    default_orders: DefaultOrders
    seats: list[SeatTaken]
    history: list[PastGame]
    ledger: list[LedgerRow]
    notifications: list[NotificationView]
    invitations: list[InvitationReceived]
    clubs: list[ClubView]
    blocks: list[BlockView]
    reports: list[ReportView]
    vacations: list[VacationTaken]
    tokens: list[TokenView]
    webhooks: list[WebhookView]
    devices: list[DeviceView]
    apps: list[AppView]
    connected_apps: list[ConnectedApp]
    identities: list[IdentityView]
    reviews: list[ReviewedGame]


class AccountExportApi(Endpoint):
    tag = "accounts"

    @operation("export_account", OwnData, "account", rate=rate_limits.ACCOUNT_EXPORT)
    def get(self, request: Request) -> HttpResponse:
        """The caller's data, as one document."""
        me = caller(request)
        EXPORT.consume_for(request, export_cost(me.roundscore_set.count()))
        seats = me.seats.select_related("game").only("account", "number", "score", "game__status")
        lists: dict[str, Iterable[Sequence[object]]] = {
            "seats": in_batches(
                seats.annotate(created=F("game__created_at")),
                ["created", "id"],
                lambda seat: SeatTaken(seat.game_id, seat.number, seat.game.status, seat.score),
            ),
            "history": in_batches(me.gamescore_set.all(), ["id"], partial(past_game, own=True)),
            "ledger": in_batches(me.roundscore_set.all(), ["id"], ledger_row),
            "notifications": map(
                notification_views, row_batches(me.notification_set.all(), ["number"])
            ),
            "invitations": in_batches(me.invitations.all(), ["id"], _invitation_received),
            "clubs": in_batches(memberships_with_details(me), ["id"], _club_without_code),
            "blocks": in_batches(me.blocks.select_related("blocked"), ["id"], block_view),
            "reports": in_batches(me.reports.select_related("player"), ["at", "id"], report_view),
            "vacations": in_batches(
                me.vacations.all(),
                ["id"],
                lambda row: VacationTaken(timestamp(row.started_at), timestamp(row.ends_at)),
            ),
            "tokens": in_batches(
                own_tokens(me), ["created_at", "id"], lambda token: token_view(token, request)
            ),
            "webhooks": in_batches(
                me.webhooks.filter(app=None), ["created_at", "id"], webhook_view
            ),
            "devices": in_batches(
                me.devices.unexpired(), ["created_at", "id"], partial(device_view, request=request)
            ),
            "apps": in_batches(me.apps.select_related("webhook"), ["created_at", "id"], app_view),
            "connected_apps": in_batches(connected_apps(me), ["id"], connected_app_view),
            "identities": in_batches(me.identities.all(), ["id"], identity_view),
            "reviews": in_batches(complete_reviews(me), ["id"], partial(reviewed_game, own=True)),
        }
        document = OwnData(
            own_account(me),
            timestamp(me.created_at),
            default_orders_view(me),
            **{name: [] for name in lists},
        )
        return streamed_json(request, document, **lists)


def _invitation_received(row: Invitation) -> InvitationReceived:
    declined = row.closed == "declined"
    return InvitationReceived(row.game_id, row.accepted, timestamp(row.at), declined)


def _club_without_code(membership: Membership) -> ClubView:
    return replace(club_view(membership), invite_code=None)
