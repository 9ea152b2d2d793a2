"""A player's review of a finished game, and the list of the games that a player has reviewed."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller, caller_if_any
from accounts.api.standings import HistoryQuery
from accounts.models import Account
from accounts.services.auth.accounts import player_or_404
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.json import json_response
from dobon_project.core.api.pagination import Page, paginate
from dobon_project.core.streamed_json import in_batches, streamed_json
from dobon_project.core.timestamps import Timestamp, timestamp
from games import rate_limits
from games.models import Game, Review, ReviewedDecision
from games.problems import GAME_NOT_OVER, NOT_SEATED, REVIEW_FAILED
from games.review.types import GameReview, ReviewSummary
from games.services.reviews.requests import request_review

from .base import GameEndpoint


class ReviewProgress(Struct):
    """A review that is still being made. Ask again after `Retry-After` seconds."""

    rounds_done: int
    rounds: int


class ReviewApi(GameEndpoint):
    @operation(
        "get_review",
        GameReview,
        "read",
        pending=ReviewProgress,
        problems=[NOT_SEATED, GAME_NOT_OVER, REVIEW_FAILED],
    )
    def get(self, request: Request, game_id: UUID) -> HttpResponse:
        """The review of the caller's seat in a finished game. The first request starts it."""

        def charge(game: Game) -> None:
            cost = rate_limits.review_cost(game.log_length, game.match.setup.players)
            rate_limits.REVIEW.consume_for(request, cost)

        review = request_review(game_id=game_id, account=caller(request), charge=charge)
        if review.summary is None:
            progress = ReviewProgress(review.rounds_done, review.game.match.rounds_played)
            response = json_response(progress, 202)
            response["Retry-After"] = "1"
            return response
        rate_limits.EXPORT.consume_for(request, rate_limits.export_cost(review.decisions.count()))
        document = GameReview(
            seat=review.seat,
            summary=review.read_summary(),
            key_decisions=tuple(review.key_decisions),
            decisions=(),
        )
        decisions = in_batches(review.decisions.all(), ["seq"], ReviewedDecision.read)
        return streamed_json(request, document, decisions=decisions)


class ReviewedGame(Struct):
    """A game that the player has reviewed. `at` is when it ended. Other viewers get a null `game`
    unless the game was public."""

    game: UUID | None
    at: Timestamp
    ruleset: str
    summary: ReviewSummary


class ReviewedGamePage(Page[ReviewedGame]):
    pass


class PlayerReviewListApi(Endpoint):
    tag = "standings"

    @operation("list_player_reviews", ReviewedGamePage, "read", query=HistoryQuery, public=True)
    def get(self, request: Request, username: str) -> ReviewedGamePage:
        """A player's luck and skill in each game that they have reviewed, newest game first."""
        player = player_or_404(username)
        # A game that a stand-in played throughout would pass for a faultless one.
        reviews = complete_reviews(player).filter(practice=False, summary__decisions__gt=0)
        if "ruleset" in self.query:
            reviews = reviews.filter(game__ruleset=self.query["ruleset"])
        page, next_page = paginate(request, self.query, reviews, ["-ended_at", "-id"])
        own = player == caller_if_any(request)
        return ReviewedGamePage([reviewed_game(review, own=own) for review in page], next_page)


def complete_reviews(account: Account) -> QuerySet[Review]:
    reviews = account.reviews.filter(summary__isnull=False).select_related("game")
    return reviews.only("account", "ended_at", "summary", "game__ruleset", "game__visibility")


def reviewed_game(review: Review, *, own: bool) -> ReviewedGame:
    # Anyone who has an unlisted game's id can read the game.
    shown = review.game_id if own or review.game.visibility == "public" else None
    return ReviewedGame(
        shown, timestamp(review.ended_at), review.game.ruleset, review.read_summary()
    )
