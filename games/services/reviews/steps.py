"""Making reviews in steps. A step judges the rest of one round, unless it has to give way.

Each step is stored, so a worker that stops loses at most one. The result is the same however the
work is divided.
"""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Final

import msgspec
from django.db import transaction

from dobon_project.core import timestamps
from games.broken_games import skip_broken_game
from games.models import Review, ReviewedDecision
from games.review.decision_points import decision_points, logged_rounds
from games.review.summary import summarize
from games.review.types import Decision
from games.selectors.log import entries_from_event

# If a step is not stored in this time, its worker is taken to have stopped.
LEASE: Final = timedelta(seconds=10)
MAX_ATTEMPTS: Final = 3

REVIEW_IS_DUE: Final = "(SELECT min(due_at) FROM games_review) <= $1"  # $1 is the time

logger = logging.getLogger(__name__)


def make_due_reviews(must_give_way: Callable[[], bool]) -> None:
    """Take steps until no review is due. `must_give_way` is asked after every decision."""
    due = Review.objects.select_related("game").order_by("due_at")
    while not must_give_way() and (review := due.filter(due_at__lte=timestamps.now()).first()):
        if not _claim(review):
            continue
        with skip_broken_game(review.game_id):
            if review.rounds_done < review.game.match.rounds_played:
                _judge_round(review, must_give_way)
            else:
                _complete(review)


def _claim(review: Review) -> bool:
    """Take the lease, unless another worker has just done so or the review keeps failing."""
    unclaimed = Review.objects.filter(id=review.id, due_at=review.due_at)
    if review.attempts < MAX_ATTEMPTS:
        return bool(unclaimed.update(due_at=timestamps.now() + LEASE, attempts=review.attempts + 1))
    if unclaimed.update(due_at=None):
        logger.error("A review of game %s has failed", review.game_id)
    return False


def _judge_round(review: Review, must_give_way: Callable[[], bool]) -> None:
    # Imported here so that only the `bots` worker loads NumPy.
    from games.review.judge import judge

    match = review.game.match
    logged = next(logged_rounds(match.setup, entries_from_event(review.game, review.round_end_seq)))
    decisions: list[Decision] = []
    for point in decision_points(logged, review.seat, match.levels, after=review.judged_seq):
        if decisions and must_give_way():
            _save(review, decisions, due_at=review.due_at)  # it keeps its place in the line
            return
        decisions.append(judge(point))
    # It goes to the back after a round, so that a long game does not hold up the short ones.
    is_last = review.rounds_done + 1 == match.rounds_played
    _save(
        review,
        decisions,
        rounds_done=review.rounds_done + 1,
        round_end_seq=logged.entries[-1].events[-1].seq,
        due_at=review.due_at if is_last else timestamps.now(),
    )


def _complete(review: Review) -> None:
    decisions = [row.read() for row in review.decisions.order_by("seq")]
    whole = summarize(review.game.match, review.seat, decisions)
    summary = msgspec.to_builtins(whole.summary)
    _save(review, [], summary=summary, key_decisions=list(whole.key_decisions), due_at=None)


@transaction.atomic
def _save(review: Review, decisions: list[Decision], **progress: object) -> None:
    """Store a step, unless the review has been deleted or another worker has stored that step."""
    as_read = Review.objects.filter(
        id=review.id, rounds_done=review.rounds_done, judged_seq=review.judged_seq
    )
    judged_seq = decisions[-1].seq if decisions else review.judged_seq
    if as_read.update(attempts=0, judged_seq=judged_seq, **progress):
        ReviewedDecision.objects.bulk_create(
            ReviewedDecision(review=review, seq=each.seq, decision=msgspec.to_builtins(each))
            for each in decisions
            if each.is_listed
        )
