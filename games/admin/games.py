"""The admin page for games: look one up, read its log, or end it if it is stuck."""

import json
from contextlib import suppress
from math import ceil
from typing import Final
from uuid import UUID

import msgspec
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join

from accounts import usernames
from dobon_project.core.admin import ReadOnlyAdmin
from games import models
from games.broken_games import skip_broken_game
from games.models import Game
from games.rules.projection.build import event_seen_by
from games.selectors.log import log_entries
from games.services.maintenance.stuck_games import end_stuck_game

LOG_PAGE_ENTRIES: Final = 500


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    """Shows only the listed fields. The setup and the snapshot are left out: they hold cards."""

    list_display = ("id", "status", "ruleset", "pace", "ranked", "created_at", "due_at")
    list_filter = ("status", "ruleset", "pace", "ranked")
    fields = (*list_display, "name", "visibility", "deadline", "players", "move_log")
    search_fields = ("id",)
    search_help_text = "A game's id, or a player's username or id."
    ordering = ("-created_at",)
    actions = ("end", "clear_name")

    def search(self, rows: QuerySet[Game], text: str) -> QuerySet[Game]:
        with suppress(ValueError):
            account_games = models.Seat.objects.filter(account=UUID(text)).values("game")
            return rows.filter(id=UUID(text)) | rows.filter(id__in=account_games)
        return rows.filter(seats__account__folded_username=usernames.folded(text))

    def players(self, game: Game) -> str:
        seats = game.seats.select_related("account").order_by("number")
        rows = ((s.number, s.account or f"{s.bot_level} bot", s.status, s.score) for s in seats)
        return format_html_join("", "<div>{}: {} ({}, {} points)</div>", rows)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.log_page)
        page = path("<uuid:game_id>/log/<int:page>/", view, name="games_game_log")
        return [page, *super().get_urls()]

    def move_log(self, game: Game) -> str:
        """The first page of the log, and a link to each later page."""
        later = range(2, ceil(game.log_length / LOG_PAGE_ENTRIES) + 1)
        links = ((reverse("admin:games_game_log", args=[game.id, n]), n) for n in later)
        return format_html(
            '<pre style="white-space: pre-wrap">{}</pre>{}',
            _log_text(game, page=1),
            format_html_join(" ", '<a href="{}">Page {}</a>', links),
        )

    def log_page(self, request: HttpRequest, game_id: UUID, page: int) -> HttpResponse:
        text = _log_text(get_object_or_404(Game, id=game_id), page)
        return HttpResponse(text, "text/plain; charset=utf-8")

    @admin.action(description="End the selected games: bots play the round out")
    def end(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        for game in games:
            if game.status in ("finished", "abandoned"):
                self.message_user(request, f"Over already: {game}", messages.WARNING)
                continue
            with skip_broken_game(game.id):
                self.log_action(request, end_stuck_game(game_id=game.id), "Ended")
                continue
            self.message_user(request, f"Failed; see the log: {game}", messages.ERROR)

    @admin.action(description="Clear the selected games' names")
    def clear_name(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        for game in games:
            Game.objects.filter(id=game.id).update(name="")
            self.log_action(request, game, "Cleared the name")


def _log_text(game: Game, page: int) -> str:
    """Everything if the game is over. Until then, only the events as a watcher sees them."""
    first, last = (page - 1) * LOG_PAGE_ENTRIES + 1, page * LOG_PAGE_ENTRIES
    if game.status in ("finished", "abandoned"):
        moves = game.moves.filter(number__range=(first, last)).order_by("number")
        return "\n".join(map(json.dumps, moves.values_list("number", "by", "action", "events")))
    events = (event for entry in log_entries(game, first, last) for event in entry.events)
    return "\n".join(msgspec.json.encode(event_seen_by(event, None)).decode() for event in events)
