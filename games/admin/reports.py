"""The admin's queue of players' reports."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from accounts import usernames
from accounts.services.auth.accounts import reset_username
from accounts.services.auth.suspension import set_suspended
from dobon_project.core import timestamps
from dobon_project.core.admin import ReadOnlyAdmin
from games.models import Report


class StatusFilter(admin.SimpleListFilter):
    """Shows the open reports unless the closed ones are asked for, so the list is a queue."""

    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("closed", "Closed")]

    def choices(self, changelist: Any) -> Iterator[Any]:
        unfiltered, *others = super().choices(changelist)
        return iter([{**unfiltered, "display": "Open"}, *others])

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset.filter(closed_at__isnull=self.value() != "closed")


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    list_display = ("at", "reported", "reporters", "reason", "summary", "reporter")
    list_filter = (StatusFilter, "reason")
    list_select_related = ("player", "reporter")
    fields = ("at", "reported", "reporters", "reason", "text", "in_game", "reporter", "closed_at")
    search_fields = ("id",)
    search_help_text = "The reported player's username or id."
    ordering = ("at",)
    actions = ("close", "reset_name", "suspend")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        about_player = Report.objects.filter(player=OuterRef("player")).values("player")
        reporters = about_player.annotate(count=Count("reporter", distinct=True)).values("count")
        return Report.objects.order_by("at").annotate(reporter_count=Subquery(reporters))

    def search(self, rows: QuerySet[Report], text: str) -> QuerySet[Report]:
        with suppress(ValueError):
            return rows.filter(player=UUID(text))
        return rows.filter(player__folded_username=usernames.folded(text))

    def reported(self, report: Report) -> str:
        page = reverse("admin:accounts_account_change", args=[report.player_id])
        return format_html('<a href="{}"><bdi>{}</bdi></a>', page, report.player.username)

    @admin.display(description="Reported by, in all")
    def reporters(self, report: Any) -> str:
        return f"{report.reporter_count} account(s)"

    def summary(self, report: Report) -> str:
        return Truncator(report.text).chars(80)

    def in_game(self, report: Report) -> str:
        if report.game is None:
            return "-"
        page = reverse("admin:games_game_change", args=[report.game_id])
        return format_html('<a href="{}">{}</a>', page, report.game.name or report.game_id)

    @admin.action(description="Close the selected reports")
    def close(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._close(request, reports, "Closed", lambda player: None)

    @admin.action(description="Reset the players' names, and close the reports")
    def reset_name(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._close(request, reports, "Reset the name", lambda id: reset_username(account_id=id))

    @admin.action(description="Suspend the players, and close the reports")
    def suspend(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        if reports.filter(player=request.user.pk).exists():
            self.message_user(request, "You cannot suspend yourself.", messages.ERROR)
            return
        self._close(
            request, reports, "Suspended", lambda id: set_suspended(account_id=id, suspended=True)
        )

    def _close(
        self,
        request: HttpRequest,
        reports: QuerySet[Report],
        action: str,
        deal_with: Callable[[UUID], object],
    ) -> None:
        for report in reports:
            deal_with(report.player_id)
            Report.objects.filter(id=report.id, closed_at=None).update(closed_at=timestamps.now())
            self.log_action(request, report, action)
