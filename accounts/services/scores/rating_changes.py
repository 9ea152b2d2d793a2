"""What one ranked game did to its players' ratings and ranked points."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple
from uuid import UUID

from accounts.models import ALL_TIME, GameScore, RoundScore, Standing


class RatingChange(NamedTuple):
    ranked_points: int
    rating_before: float | None
    rating: float | None
    provisional: bool
    forfeited: bool


def rating_changes(game_id: UUID) -> dict[UUID, RatingChange]:
    """Return each player's change, by account id. It is empty unless a ranked game has ended."""
    points = ranked_points_in(game_id)
    scores = GameScore.objects.filter(game=game_id, ranked=True)
    return {score.account_id: _change(score, points[score.account_id]) for score in scores}


def ranked_points_in(game_id: UUID, unsaved: Iterable[RoundScore] = ()) -> Counter[UUID]:
    """Each account's ranked points from the game's rounds in the ledger, and the `unsaved` ones."""
    points = Counter[UUID]()
    for round in chain(RoundScore.objects.filter(game=game_id, ranked=True), unsaved):
        points[round.account_id] += round.points_in_standings
    return points


def _change(score: GameScore, ranked_points: int) -> RatingChange:
    same_player = {"account": score.account_id, "ruleset": score.ruleset}
    rated_earlier = GameScore.objects.filter(**same_player, id__lt=score.id).exclude(mu=None)
    previous = rated_earlier.order_by("id").last()
    before = previous.skill.rating if previous and previous.skill else None
    established = Standing.objects.filter(**same_player, period=ALL_TIME, provisional=False)
    return RatingChange(
        ranked_points=ranked_points,
        rating_before=before,
        rating=score.skill.rating if score.skill else before,
        provisional=not established.exists(),
        forfeited=score.forfeited,
    )
