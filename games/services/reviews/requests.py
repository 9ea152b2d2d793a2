"""A player's request for a review."""

from collections.abc import Callable
from uuid import UUID

from django.db import transaction

from accounts.models import Account
from dobon_project.core import timestamps
from dobon_project.core.api.problems import Problem
from games.models import Game, Review
from games.problems import GAME_NOT_OVER, NOT_SEATED, REVIEW_FAILED
from games.services.store.current import current_game


def request_review(*, game_id: UUID, account: Account, charge: Callable[[Game], None]) -> Review:
    """The account's review of the game, complete or not. Only starting one calls `charge`."""
    game = current_game(game_id, account)
    seat = game.match.seat_number_of(account.id)
    if seat is None:
        raise Problem(NOT_SEATED)
    if game.match.outcome is None:
        raise Problem(GAME_NOT_OVER)
    review = game.reviews.filter(account=account).first() or _start(game, account, seat, charge)
    if review.summary is None and review.due_at is None:
        # The failure is reported once, and the workers then try again from where they stopped.
        failed = Review.objects.filter(id=review.id, summary__isnull=True, due_at=None)
        failed.update(due_at=timestamps.now(), attempts=0)
        raise Problem(REVIEW_FAILED)
    return review


def _start(game: Game, account: Account, seat: int, charge: Callable[[Game], None]) -> Review:
    fields = {
        "seat": seat,
        "ended_at": game.moves.get(number=game.log_length).at,
        "practice": game.match.setup.practice,
        "due_at": timestamps.now(),
    }
    with transaction.atomic():  # a refused charge undoes the row
        review, is_new = game.reviews.get_or_create(account=account, defaults=fields)
        if is_new:
            charge(game)
    return review
