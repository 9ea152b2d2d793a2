"""The routes under `/me` that need the games app: deleting the account, and listing its games."""

import msgspec
from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.authentication import caller
from accounts.api.profiles import ProfileApi
from accounts.api.serializers.responses import OwnAccount, own_account
from accounts.models import Account
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.pagination import Cursors, PageQuery, paginate
from games import models
from games.selectors.games import game_views
from games.selectors.my_games import (
    URGENCY_ORDER,
    Bookmark,
    first_bookmark,
    page_of_seats,
    seats_by_urgency,
)
from games.services.maintenance.delete_account import delete_account
from games.services.store.current import settle_overdue_games

from .base import GameEndpoint
from .serializers.responses import GamePage


class MyGamesQuery(PageQuery):
    waiting = serializers.BooleanField(
        default=False, help_text="Keep only the games whose prompt waits on the caller."
    )


class MeApi(ProfileApi):
    @operation("delete_account", OwnAccount, "account")
    def delete(self, request: Request) -> OwnAccount:
        """Leaves every open game and erases the account. Returns the account as it last was."""
        account = caller(request)
        delete_account(account=account)
        return own_account(account)


class MyGameListApi(GameEndpoint):
    @operation("list_my_games", GamePage, "read", query=MyGamesQuery)
    def get(self, request: Request) -> GamePage:
        """The caller's games, most urgent first. One walk through the pages lists each once."""
        account = caller(request)
        settle_overdue_games(account)
        seats, next_page = self._page(request, account)
        return GamePage(game_views([seat.game for seat in seats], account), next_page)

    def _page(self, request: Request, account: Account) -> tuple[list[models.Seat], str | None]:
        seats = seats_by_urgency(account, only_waiting=self.query["waiting"])
        cursors, cursor = Cursors(models.Seat, URGENCY_ORDER), self.query.get("cursor")
        position = cursors.read(cursor) if cursor else None
        if isinstance(position, list):  # an earlier release's cursor, which is a plain sort key
            return paginate(request, self.query, seats, URGENCY_ORDER)
        bookmark = msgspec.convert(position, Bookmark) if position else first_bookmark()
        page, following = page_of_seats(seats, bookmark, self.query["limit"])
        return page, cursors.url(request, following) if following else None
