"""The routes under `/me` that need the games app: deleting the account, and listing its games."""

from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.authentication import caller
from accounts.api.profiles import ProfileApi
from accounts.api.serializers.responses import OwnAccount, own_account
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.pagination import PageQuery, paginate
from games.broken_games import without_broken
from games.selectors.games import game_views
from games.selectors.turns import URGENCY_ORDER, seats_by_urgency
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
        """The caller's games, most urgent first."""
        account = caller(request)
        settle_overdue_games(account)
        own_seats = seats_by_urgency(account, only_waiting=self.query["waiting"])
        seats, next_page = paginate(request, self.query, own_seats, URGENCY_ORDER)
        return GamePage(game_views(without_broken(seat.game for seat in seats), account), next_page)
