"""The server-sent event streams of a game and of an account. `feeds` makes their content."""

from http import HTTPStatus
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from accounts.api.authentication import caller, caller_if_any
from accounts.api.streams import StreamEndpoint, StreamQuery
from accounts.services.notifications.payload import NotificationView
from dobon_project.core.api.endpoint import operation
from games.rules.projection.types import Update
from games.services.store.change import is_visible
from games.services.store.current import current_game
from games.services.store.load import fetch_game

from .feeds import AccountFeed, GameFeed


class GameStreamApi(StreamEndpoint):
    tag = "games"
    finite = True

    @operation("stream_game", Update, "read", query=StreamQuery, public=True, streams=True)
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """Streams an `update` event for each change to the game, until the game ends.

        Each update's id is the `seq` of the last game event that it covers.
        """
        account = caller_if_any(request)
        game, after = current_game(game_id, account), self.resume_point(request)
        if game.match.outcome and after is not None and after >= game.match.seq:
            return HttpResponse(status=HTTPStatus.NO_CONTENT)  # stops EventSource reconnecting
        feed = GameFeed(game_id, account.id if account else None, after)
        if game.visibility != "private":
            return self.stream(request, feed)
        # The caller can lose access, with their invitation or their place in its club.
        return self.stream(request, feed, lambda: is_visible(fetch_game(game_id), account))


class AccountStreamApi(StreamEndpoint):
    tag = "notifications"

    @operation("stream_notifications", NotificationView, "read", query=StreamQuery, streams=True)
    def get(self, request: Request) -> HttpResponse:
        """Streams a `notification` event for each new notification.

        The stream opens with a `your_move` for each live game that is waiting on the caller.
        """
        account, after = caller(request), self.resume_point(request)
        start = account.notified if after is None else min(after, account.notified)
        response = self.stream(request, AccountFeed(account.id, start))
        # Send a bare id, so that a client cut off before its first notification can still resume.
        response.write(b"id: %d\n\n" % start)
        return response
