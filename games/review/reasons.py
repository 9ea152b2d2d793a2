"""Names the main cause of a mistake, so that a client can say it in a sentence."""

from typing import Final

from games.rules.moves import CLAIM, COUNTER, DRAW, REACH
from games.rules.round.scoring import COUNTER_MULTIPLIER

from .decision_points import DecisionPoint
from .types import MistakeReason, Prospect, ReviewedOption

_NOTABLE_RISK: Final = 0.03


def reason_for(
    point: DecisionPoint, chosen: ReviewedOption, best: ReviewedOption, share_at_once: float
) -> MistakeReason:
    """`share_at_once` is how much of the loss would have come before the next turn."""
    if best.move in (CLAIM, COUNTER):
        return "call_let_go"
    if best.move == REACH:
        return "reach_not_declared"
    if chosen.move == CLAIM and chosen.risk >= _NOTABLE_RISK:
        return "risky_call"
    if chosen.move == DRAW and point.draw_bursts:
        return "burst"
    if share_at_once >= 0.5 and not chosen.can_counter:
        if best.can_counter and COUNTER_MULTIPLIER * best.risk >= max(chosen.risk, _NOTABLE_RISK):
            return "counter_missed"
        if chosen.move.card and chosen.risk >= best.risk + _NOTABLE_RISK:
            return "risky_card"
    if _mean(chosen.pays) - _mean(best.pays) > _mean(best.wins) - _mean(chosen.wins):
        return "pays_more_often" if _more_often(chosen.pays, best.pays) else "pays_larger"
    # A call pays by the card's value, so waits are compared by their sum.
    if sum(best.waits) > sum(chosen.waits):
        return "weaker_wait"
    return "wins_less_often" if _more_often(best.wins, chosen.wins) else "wins_smaller"


def _more_often(greater: Prospect, lesser: Prospect) -> bool:
    """Whether one prospect exceeds the other mainly by its chance, rather than by its points."""
    return greater.chance * lesser.points >= lesser.chance * greater.points


def _mean(prospect: Prospect) -> float:
    return prospect.chance * prospect.points
