"""Judges one decision: plays every option out in the same sampled deals, and compares them."""

from collections.abc import Iterator
from math import sqrt
from typing import Final, NamedTuple

import numpy as np

from games.bots.montecarlo.bitsets import BoolArray, IntArray, has_bit
from games.bots.montecarlo.determinize import Deals, sample_deals
from games.bots.montecarlo.evaluate import DEALS_FOR_RISKS, callers_by_card, first_moves
from games.bots.montecarlo.playout import Playouts
from games.bots.montecarlo.tables import RuleTables, class_of, tables_for
from games.rules.cards import without
from games.rules.moves import CLAIM, DRAW, Move
from games.rules.round.hands import can_counter, waits

from .decision_points import DecisionPoint
from .reasons import reason_for
from .types import Decision, Prospect, ReviewedOption, Threat

PLAYOUTS: Final = 8000  # in all, divided equally among the options
HORIZON: Final = 24  # turns; a playout that has not ended by then scores 0
# Three rather than the usual two, because the best of several noisy options looks too good, and
# because the deals are drawn from a limited sample of hands.
STANDARD_ERRORS: Final = 3
SMALLEST_MISTAKE: Final = 1  # in points


class _Outcomes(NamedTuple):
    """The seat's points after one option, in each deal."""

    at_once: IntArray  # 0 where the round goes on
    in_the_end: IntArray


def judge(point: DecisionPoint, seed: int = 0) -> Decision:
    """The samples depend only on `seed` and the `seq`, so a decision always gets one verdict."""
    position, tables = point.position, tables_for(point.position.rules)
    candidates = first_moves(position, point.moves)
    count, rng = PLAYOUTS // len(candidates), np.random.default_rng([seed, point.seq])
    deals = sample_deals(tables, position, max(count, DEALS_FOR_RISKS), rng, point.levels)
    outcomes = _play_out(tables, point, Deals(*(each[:, :count] for each in deals)), candidates)
    threats = dict(_threats(tables, point, deals))
    options = [_option(point, move, outcomes[move], threats.get(move)) for move in point.moves]
    # On a tie, the move that was made comes first.
    options.sort(key=lambda option: (-option.expected_points, option.move != point.move))
    best, chosen = options[0], next(option for option in options if option.move == point.move)

    loss = round(best.expected_points - chosen.expected_points, 2)
    differences = outcomes[best.move].in_the_end - outcomes[chosen.move].in_the_end
    margin = round(STANDARD_ERRORS * float(differences.std()) / sqrt(count), 2)
    mistake = loss > margin and loss >= SMALLEST_MISTAKE
    loss_at_once = float((outcomes[best.move].at_once - outcomes[chosen.move].at_once).mean())
    return Decision(
        round=position.round.number,
        seq=point.seq,
        kind=point.kind,
        by=point.by,
        own=_is_own(point),
        hand=position.hand,
        top=position.round.top,
        penalty=position.round.penalty,
        move=point.move,
        options=tuple(options),
        loss=loss,
        margin=margin,
        mistake=mistake,
        reason=reason_for(point, chosen, best, loss_at_once / loss) if mistake else None,
    )


def _play_out(
    tables: RuleTables, point: DecisionPoint, deals: Deals, candidates: list[Move]
) -> dict[Move, _Outcomes]:
    playouts = Playouts(tables, point.position, deals, candidates, point.turn)
    points = playouts.points[point.position.seat].reshape(len(candidates), -1)  # a view
    at_once = points.copy()
    playouts.play_turns(HORIZON)
    outcomes = dict(zip(candidates, map(_Outcomes, at_once, points), strict=True))
    # A draw is worth the better of the two ways to go on from it.
    for drawing in set(candidates) - set(point.moves):
        outcomes[DRAW] = max(outcomes[DRAW], outcomes[drawing], key=lambda o: o.in_the_end.sum())
    return outcomes


def _threats(
    tables: RuleTables, point: DecisionPoint, deals: Deals
) -> Iterator[tuple[Move, BoolArray]]:
    """For each play, who could call it, and for a call, who could counter it; by [seat, deal]."""
    position, round = point.position, point.position.round
    callers = callers_by_card(tables, position, deals)
    yield from ((move, callers[move.card]) for move in point.moves if move.card)
    if point.kind == "claim" and position.rules.counter and round.played_by is not None:
        makes = tables.makes[class_of(tables.signatures(deals.hands))]
        played = np.arange(len(makes))[:, None] == round.played_by
        yield CLAIM, played & has_bit(makes, tables.value[tables.index[round.top]])


def _option(
    point: DecisionPoint, move: Move, outcomes: _Outcomes, threats: BoolArray | None
) -> ReviewedOption:
    position, risk, threat = point.position, 0.0, None
    if threats is not None and threats.any():
        by_seat, risk = threats.mean(axis=1), round(float(threats.any(axis=0).mean()), 3)
        seat = int(by_seat.argmax())
        threat = Threat(seat, round(float(by_seat[seat]), 3), seat in position.reach)
    left = without(position.hand, move.card) if move.card else position.hand
    return ReviewedOption(
        move=move,
        expected_points=round(float(outcomes.in_the_end.mean()), 2) + 0.0,  # not -0.0
        wins=_prospect(outcomes.in_the_end),
        pays=_prospect(-outcomes.in_the_end),
        risk=risk,
        threat=threat,
        can_counter=move.card is not None and can_counter(position.rules, position.hand, move.card),
        waits=() if move == DRAW else waits(position.rules, left),
    )


def _prospect(points: IntArray) -> Prospect:
    """How often the points are above zero, and their mean when they are."""
    above = points[points > 0]
    mean = float(above.mean()) if len(above) else 0.0
    return Prospect(round(len(above) / len(points), 3), round(mean, 1))


def _is_own(point: DecisionPoint) -> bool:
    """A player answers for a call that the clock let go, since the window was theirs to use."""
    if point.by == "clock":
        return CLAIM in point.moves and point.move != CLAIM
    return point.by != "stand_in"
