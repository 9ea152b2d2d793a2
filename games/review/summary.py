"""A review's totals, and the decisions that mattered most."""

from collections.abc import Sequence
from heapq import nlargest
from typing import Final

from games.rules.match.state import Match

from .types import Decision, GameReview, ReviewSummary

KEY_DECISIONS: Final = 3


def summarize(match: Match, seat: int, decisions: Sequence[Decision]) -> GameReview:
    """Only mistakes count towards the totals, as any other loss may be sampling error."""
    own = [decision for decision in decisions if decision.own]
    loss = sum(decision.loss for decision in own if decision.mistake)
    absent_loss = sum(each.loss for each in decisions if each.mistake and not each.own)
    points = match.seat(seat).score
    summary = ReviewSummary(
        rounds=match.rounds_played,
        decisions=len(own),
        mistakes=sum(decision.mistake for decision in own),
        points=points,
        loss=round(float(loss), 2),
        absent_loss=round(float(absent_loss), 2),
        luck=round(float(points + loss + absent_loss), 2),
    )
    key_decisions = tuple(each.seq for each in nlargest(KEY_DECISIONS, own, key=_importance))
    return GameReview(
        seat=seat, summary=summary, key_decisions=key_decisions, decisions=tuple(decisions)
    )


def _importance(decision: Decision) -> tuple[bool, float]:
    """Mistakes come first, by their loss. Good moves follow, by their lead over the worst one."""
    if decision.mistake:
        return True, decision.loss
    return False, decision.chosen.expected_points - decision.options[-1].expected_points
