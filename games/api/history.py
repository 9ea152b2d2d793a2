"""A game's history: its events, results, ratings and export. A watcher needs no token."""

from uuid import UUID

import msgspec
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.authentication import caller_if_any
from accounts.services.scores.rating_changes import rating_changes
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import SequenceField, StrictSerializer
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.api.problems import Problem
from dobon_project.core.realtime.deferred import LongPoll, can_defer, defer
from dobon_project.core.streamed_json import streamed_json
from games import rate_limits
from games.export.format import Export
from games.problems import GAME_NOT_OVER
from games.rules.projection.build import result_view
from games.rules.projection.types import Player, Update
from games.rules.results import Result
from games.selectors.export import export_without_log, exported_log
from games.selectors.updates import game_topic, has_events_after
from games.services.store.current import current_game, read_event_batch

from .base import GameEndpoint
from .serializers.responses import ResultPage


class EventsQuery(StrictSerializer):
    after = SequenceField(default=0, help_text="The last `seq` already seen.")
    wait = serializers.FloatField(
        min_value=0,
        max_value=30,
        default=0,
        help_text="Seconds to wait for an event, if there is none yet and the game is not over.",
    )


class EventListApi(GameEndpoint):
    @operation("list_events", Update, "read", query=EventsQuery, public=True)
    def get(self, request: Request, game_id: UUID) -> Update:
        """The events whose `seq` is greater than `after`, and the current view."""
        after, wait, account = self.query["after"], self.query["wait"], caller_if_any(request)
        batch = read_event_batch(current_game(game_id, account).id, after)
        if wait and not batch.events and not batch.match.outcome and can_defer(request):
            defer(request, LongPoll(game_topic(game_id), wait, has_events_after, (game_id, after)))
        return batch.seen_by(batch.viewer(account.id if account else None))


class RoundListApi(GameEndpoint):
    @operation("list_rounds", ResultPage, "read", query=PageQuery, public=True)
    def get(self, request: Request, game_id: UUID) -> ResultPage:
        """The results of the finished rounds, in order."""
        finished = current_game(game_id, caller_if_any(request)).rounds.filter(result__isnull=False)
        rounds, next_page = paginate(request, self.query, finished, ["number"])
        results = [result_view(msgspec.convert(round.result, Result)) for round in rounds]
        return ResultPage(results, next_page)


class SeatRating(msgspec.Struct):
    """What a ranked game did for one player. A rating is null if the player had none."""

    seat: int
    player: Player
    ranked_points: int
    rating_before: float | None
    rating: float | None
    provisional: bool
    forfeited: bool


class SeatRatingPage(Page[SeatRating]):
    pass


class RatingListApi(GameEndpoint):
    @operation("list_ratings", SeatRatingPage, "read", public=True, problems=[GAME_NOT_OVER])
    def get(self, request: Request, game_id: UUID) -> SeatRatingPage:
        """Each player's old and new rating and ranked points, in one page. Empty if unranked."""
        game = current_game(game_id, caller_if_any(request))
        if game.match.outcome is None:
            raise Problem(GAME_NOT_OVER)
        changes = rating_changes(game.id)
        ratings = [
            SeatRating(seat.number, game.prefetched_players[seat.account], *changes[seat.account])
            for seat in game.match.seats
            if seat.account in changes
        ]
        return SeatRatingPage(ratings, None)


class GameExportApi(GameEndpoint):
    @operation("export_game", Export, "read", public=True, problems=[GAME_NOT_OVER])
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """A finished game's whole record, with nothing hidden. `dobon replay` reads it."""
        game = current_game(game_id, caller_if_any(request))
        if game.match.outcome is None:
            raise Problem(GAME_NOT_OVER)
        rate_limits.EXPORT.consume_for(request, rate_limits.export_cost(game.log_length))
        return streamed_json(request, export_without_log(game), log=exported_log(game))
