"""Scoring: who pays whom when a round ends. Points are only transferred, so they sum to zero."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Final, NamedTuple

from games.rules.results import Ending, Result

from .hands import value_of
from .state import Round

BURST_PAYMENT: Final = 10


class Payment(NamedTuple):
    payer: int
    payee: int
    points: int


def call_worth(round: Round, caller: int) -> int:
    """The points for a call: the table card's value times the cards in the caller's hand."""
    return value_of(round.rules, round.top) * len(round.hands[caller])


def counter_worth(round: Round) -> int:
    """The points for a counter: each caller pays double what its call was worth."""
    return sum(payment.points for payment in _payments(round, "counter", ()))


def result_of(round: Round, kind: Ending, winners: tuple[int, ...]) -> Result:
    points = [0 for _ in round.seats]
    for payment in _payments(round, kind, winners):
        points[payment.payer] -= payment.points
        points[payment.payee] += payment.points
    return Result(
        round=round.number,
        kind=kind,
        points=tuple(points),
        winners=winners,
        card=round.top,
        hands=round.hands,
        seed=round.seed,
    )


def _payments(round: Round, kind: Ending, winners: Sequence[int]) -> Iterator[Payment]:
    mover = round.turn
    match kind:
        case "claim" | "self_draw" | "tenho":
            yield from _call_payments(round, winners)
        case "counter":
            for caller in round.callers:
                yield Payment(caller, mover, 2 * call_worth(round, caller))
        case "burst":
            for other in round.others(mover):
                yield Payment(mover, other, BURST_PAYMENT)
        case "out":
            for other in round.others(mover):
                yield Payment(other, mover, len(round.hands[other]))
        case "exhausted":
            pass


def _call_payments(round: Round, callers: Sequence[int]) -> Iterator[Payment]:
    """The payments for calls: the seat that played the table card pays each caller.

    If nobody played that card, or a caller did, the seats that did not call share the cost.
    """
    if round.played_by is None or round.played_by in callers:
        payers = [seat for seat in round.seats if seat not in callers]
    else:
        payers = [round.played_by]
    for caller in callers:
        for payer in payers:
            yield Payment(payer, caller, ceil(call_worth(round, caller) / len(payers)))
