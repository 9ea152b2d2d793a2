"""Players' reports to the operator."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Account
from dobon_project.core import timestamps
from dobon_project.core.api.problems import FieldError, invalid
from dobon_project.core.db.locks import advisory_xact_lock
from games.models import Game, Report
from games.models.moderation import ReportReason
from games.services.store.change import is_visible


@transaction.atomic
def file_report(
    *, reporter: Account, player: Account, reason: ReportReason, text: str, game_id: UUID | None
) -> Report:
    """Queue the report, unless the same one is still open."""
    if player == reporter:
        raise invalid(FieldError("username", "not_allowed", _("You cannot report yourself.")))
    game = Game.objects.filter(id=game_id).first() if game_id else None
    if game_id and not (game and is_visible(game, reporter)):
        raise invalid(FieldError("game", "not_found", _("There is no such game.")))
    same = {"player": player, "reason": reason, "text": text, "game": game, "closed_at": None}
    advisory_xact_lock(f"reports:{reporter.id}")
    earlier = reporter.reports.filter(**same).first()
    return earlier or reporter.reports.create(**same, at=timestamps.now())
