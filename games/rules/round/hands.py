"""Hand arithmetic: the values that a hand makes, and those that it waits on (could call)."""

from functools import lru_cache
from typing import Final

from games.rules.cards import RANKS, Card, Cards, rank_of, without
from games.rules.options import Rules

JOKER_VALUE: Final = 26

_WITHOUT_JOKER: Final = frozenset(RANKS)
_WITH_JOKER: Final = _WITHOUT_JOKER | {JOKER_VALUE}


def value_of(rules: Rules, card: Card) -> int:
    return rank_of(card) or rules.joker_value


def can_be_called(rules: Rules, card: Card) -> bool:
    return value_of(rules, card) > 0


def total(rules: Rules, hand: Cards) -> int:
    ranks = list(map(rank_of, hand))
    return sum(ranks) + ranks.count(0) * rules.joker_value


def makes(rules: Rules, hand: Cards) -> set[int]:
    """The card values that the hand makes: its sum, and a pair's difference, product and quotient.

    A value that no card in this game has is left out. The last three need `pair_arithmetic`.
    """
    values = {total(rules, hand)}
    if len(hand) == 2 and rules.pair_arithmetic:
        low, high = sorted((value_of(rules, hand[0]), value_of(rules, hand[1])))
        values |= {high - low, high * low}
        if low and high % low == 0:
            values.add(high // low)
    return values & _values_in_play(rules)


def can_counter(rules: Rules, hand: Cards, card: Card) -> bool:
    """Whether the rest of the hand could counter a call on this card of it."""
    return rules.counter and value_of(rules, card) in makes(rules, without(hand, card))


def sums_to_joker(rules: Rules, hand: Cards) -> bool:
    """Whether the hand adds up to a Joker, which lets it call one without reach, barred or not."""
    return JOKER_VALUE in _values_in_play(rules) and total(rules, hand) == JOKER_VALUE


def is_barred(rules: Rules, hand: Cards) -> bool:
    """Whether the hand holds one of the `barred_ranks`, which forbid an ordinary call."""
    return not set(rules.barred_ranks).isdisjoint(map(rank_of, hand))


@lru_cache(maxsize=4096)
def ordinary_waits(rules: Rules, hand: Cards) -> frozenset[int]:
    """The hand's waits, other than a Joker by sum. A seat needs one to declare reach or keep it."""
    values = makes(rules, hand)
    if not values or is_barred(rules, hand):
        return frozenset()
    return frozenset(values - {JOKER_VALUE} if sums_to_joker(rules, hand) else values)


@lru_cache(maxsize=4096)  # most hands are the same after a move as before it
def waits(rules: Rules, hand: Cards) -> tuple[int, ...]:
    """Every value that the hand could call if its seat were in reach."""
    values = ordinary_waits(rules, hand)
    if sums_to_joker(rules, hand):
        values |= {JOKER_VALUE}
    return tuple(sorted(values))


def _values_in_play(rules: Rules) -> frozenset[int]:
    return _WITH_JOKER if rules.jokers and rules.joker_value else _WITHOUT_JOKER
