"""`POST /reports`: telling the operator about a player."""

from typing import Final, cast, get_args
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    IdField,
    StrictCharField,
    StrictSerializer,
)
from dobon_project.core.timestamps import Timestamp, timestamp
from games import rate_limits
from games.models import Report
from games.models.moderation import ReportReason
from games.rules.projection.types import Player
from games.selectors.games import player_of
from games.selectors.lobby.players import require_player
from games.services.maintenance.reports import file_report

from .serializers.text_fields import PlayerField

MAX_TEXT_LENGTH: Final = 2000


class ReportInput(StrictSerializer):
    username = PlayerField()
    reason = CaseInsensitiveChoiceField(get_args(ReportReason))
    text = StrictCharField(
        max_length=MAX_TEXT_LENGTH, required=False, allow_blank=True, allow_null=True
    )
    game = IdField(required=False, allow_null=True, help_text="The game in which it happened.")


class ReportView(Struct):
    id: UUID
    player: Player
    reason: ReportReason
    text: str
    game: UUID | None
    at: Timestamp


class ReportApi(Endpoint):
    tag = "accounts"

    @operation("report_player", ReportView, "play", status=201, body=ReportInput)
    def post(self, request: Request) -> ReportView:
        """Adds a report to the operator's queue. The player is not told."""
        reporter, body = caller(request), self.body
        player = require_player(body["username"], reporter)
        rate_limits.REPORT.consume_for(request)
        report = file_report(
            reporter=reporter,
            player=player,
            reason=body["reason"],
            text=body.get("text") or "",
            game_id=body.get("game"),
        )
        return report_view(report)


def report_view(report: Report) -> ReportView:
    return ReportView(
        id=report.id,
        player=player_of(report.player),
        reason=cast(ReportReason, report.reason),
        text=report.text,
        game=report.game_id,
        at=timestamp(report.at),
    )
