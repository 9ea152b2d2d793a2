"""Listing, creating and viewing games. A watcher needs no token."""

from typing import get_args
from uuid import UUID

from django.http import HttpResponse
from msgspec.structs import replace
from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.authentication import caller, caller_if_any
from accounts.services.auth.accounts import player_or_none
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.etags import conditional_response
from dobon_project.core.api.fields import CaseInsensitiveChoiceField, StrictCharField
from dobon_project.core.api.pagination import PageQuery, paginate
from games import rate_limits
from games.problems import (
    CANNOT_INVITE,
    CANNOT_JOIN,
    KEPT_OUT,
    NOT_A_MEMBER,
    NOT_ORGANISER,
)
from games.rules.match.setup import LIMITS, PACE_DEFAULTS
from games.rules.match.state import Status
from games.rules.options import PRESETS
from games.rules.projection.types import GameView
from games.selectors.games import game_view, game_views
from games.selectors.lobby.public_games import (
    NEWEST_FIRST,
    joinable_by,
    newest_of_each_creator,
    public_games,
)
from games.services.lobby.create import create_game
from games.services.store.current import current_game

from .base import GameEndpoint
from .serializers.games import GameInput, new_table
from .serializers.responses import GamePage


class LobbyQuery(PageQuery):
    status = CaseInsensitiveChoiceField(get_args(Status), required=False)
    ruleset = CaseInsensitiveChoiceField(PRESETS, required=False)
    pace = CaseInsensitiveChoiceField(PACE_DEFAULTS, required=False)
    players = serializers.IntegerField(
        min_value=LIMITS["players"][0], max_value=LIMITS["players"][-1], required=False
    )
    host = StrictCharField(required=False, help_text="Keep the games that this player created.")
    one_per_host = serializers.BooleanField(
        default=False, help_text="Keep only each creator's newest game."
    )
    joinable = serializers.BooleanField(
        default=False, help_text="Keep the tables that would give the caller a seat."
    )


class GameListApi(GameEndpoint):
    @operation("list_games", GamePage, "read", query=LobbyQuery, public=True)
    def get(self, request: Request) -> GamePage:
        """Lists public games, newest first."""
        account, query = caller_if_any(request), self.query
        columns = ("status", "ruleset", "pace", "players")
        games = public_games().filter(**{name: query[name] for name in columns if name in query})
        if "host" in query:
            host = player_or_none(query["host"])
            games = games.filter(creator=host) if host else games.none()
        if query["joinable"]:
            games = joinable_by(account, games)
        if query["one_per_host"]:
            games = newest_of_each_creator(games)
        page, next_page = paginate(request, query, games, NEWEST_FIRST)
        return GamePage(game_views(page, account), next_page)

    @operation(
        "create_game",
        GameView,
        "play",
        status=201,
        body=GameInput,
        idempotency="own",
        problems=[*CANNOT_JOIN, *KEPT_OUT, CANNOT_INVITE, NOT_A_MEMBER, NOT_ORGANISER],
    )
    def post(self, request: Request) -> GameView:
        """Creates a game with the caller in seat 0. It starts when every seat is taken."""
        account = caller(request)
        table, idempotency = new_table(self.body, account), self.idempotent_request(request)
        if table.invitees:
            rate_limits.INVITATION.consume_for(request, cost=len(table.invitees))
        game = create_game(creator=account, table=table, idempotency=idempotency)
        return game_view(game, account)


class GameDetailApi(GameEndpoint):
    @operation("get_game", GameView, "read", public=True, conditional=True)
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """The caller's view of the game. Its `ETag` covers everything in it except `now`."""
        account = caller_if_any(request)
        view = game_view(current_game(game_id, account), account)
        return conditional_response(request, view, tagged_by=replace(view, now=None))
