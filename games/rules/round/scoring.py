"""Scoring: who pays whom when a round ends. Points are only transferred, so they sum to zero."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from games.rules.cards import Card, Cards, rank_of
from games.rules.results import Ending, Payment, Result

from .hands import JOKER_VALUE
from .state import Round

BURST_PAYMENT: Final = 10
COUNTER_MULTIPLIER: Final = 2


def call_worth(round: Round, caller: int) -> int:
    """The points for a call: the table card's value times the cards in the caller's hand."""
    return _called_value(round.top) * len(round.hands[caller])


def counter_worth(round: Round) -> int:
    """The points for a counter: each caller pays double what its call was worth."""
    return sum(payment.points for payment in _payments_at_end(round, "counter", (round.turn,)))


def result_of(round: Round, kind: Ending, winners: tuple[int, ...]) -> Result:
    points = [0 for _ in round.seats]
    for payment in _payments_at_end(round, kind, winners):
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


def payments_of(result: Result) -> tuple[Payment, ...]:
    """The payments behind a result's points. A result does not store them.

    No seat both pays and is paid, and no payment is of zero, so the signs tell who did which.
    """
    payers = [seat for seat, points in enumerate(result.points) if points < 0]
    payees = [seat for seat, points in enumerate(result.points) if points > 0]
    return _payments(result.kind, result.card, result.hands, payers, payees)


def _payments_at_end(round: Round, kind: Ending, winners: Sequence[int]) -> tuple[Payment, ...]:
    payees = round.others(round.turn) if kind == "burst" else winners
    return _payments(kind, round.top, round.hands, _payers(round, kind, winners), payees)


def _payers(round: Round, kind: Ending, winners: Sequence[int]) -> Sequence[int]:
    match kind:
        case "claim" | "self_draw" | "tenho":
            # If nobody played the table card, or a caller did, the other seats share the cost.
            if round.played_by is None or round.played_by in winners:
                return [seat for seat in round.seats if seat not in winners]
            return (round.played_by,)
        case "counter":
            return round.callers
        case "burst":
            return (round.turn,)
        case "out":
            return round.others(round.turn)
        case "exhausted":
            return ()


def _payments(
    kind: Ending, card: Card, hands: Sequence[Cards], payers: Sequence[int], payees: Sequence[int]
) -> tuple[Payment, ...]:
    """What each of the `payers` pays to each of the `payees`."""

    def payment(payer: int, payee: int) -> Payment:
        multiplier = shares = 1
        if kind == "burst":
            value, cards = BURST_PAYMENT, 1
        elif kind == "out":
            value, cards = 1, len(hands[payer])
        elif kind == "counter":
            value, cards, multiplier = _called_value(card), len(hands[payer]), COUNTER_MULTIPLIER
        else:
            value, cards, shares = _called_value(card), len(hands[payee]), len(payers)
        points = ceil(value * cards * multiplier / shares)
        return Payment(payer, payee, points, value, cards, multiplier, shares)

    return tuple(payment(payer, payee) for payee in payees for payer in payers)


def _called_value(card: Card) -> int:
    """The value of a card that can be called. A Joker that is worth nothing cannot be."""
    return rank_of(card) or JOKER_VALUE
