"""What a hand makes, and what it waits on."""

from typing import Final

from .cards import Card, Cards, rank_of
from .options import Rules

JOKER_VALUE: Final = 26


def value_of(rules: Rules, card: Card) -> int:
    return rank_of(card) or rules.joker_value


def can_be_called(rules: Rules, card: Card) -> bool:
    return value_of(rules, card) > 0


def total(rules: Rules, hand: Cards) -> int:
    return sum(value_of(rules, card) for card in hand)


def makes(rules: Rules, hand: Cards) -> set[int]:
    """The values that the hand's arithmetic gives and that some card of this game has."""
    values = {total(rules, hand)}
    if rules.pair_arithmetic and len(hand) == 2:
        low, high = sorted(value_of(rules, card) for card in hand)
        values |= {high - low, high * low}
        if low and high % low == 0:
            values.add(high // low)
    return {value for value in values if _is_a_value(rules, value)}


def sums_to_joker(rules: Rules, hand: Cards) -> bool:
    """Such a hand calls a Joker without reach, whatever ranks it holds."""
    return _is_a_value(rules, JOKER_VALUE) and total(rules, hand) == JOKER_VALUE


def is_barred(rules: Rules, hand: Cards) -> bool:
    return any(rank_of(card) in rules.barred_ranks for card in hand)


def ordinary_waits(rules: Rules, hand: Cards) -> set[int]:
    """The waits that allow reach and sustain it."""
    if is_barred(rules, hand):
        return set()
    values = makes(rules, hand)
    return values - {JOKER_VALUE} if sums_to_joker(rules, hand) else values


def waits(rules: Rules, hand: Cards) -> tuple[int, ...]:
    """Every value that the hand could call, reach aside."""
    values = ordinary_waits(rules, hand)
    if sums_to_joker(rules, hand):
        values.add(JOKER_VALUE)
    return tuple(sorted(values))


def _is_a_value(rules: Rules, value: int) -> bool:
    return 1 <= value <= 13 or (rules.jokers > 0 and value == rules.joker_value == JOKER_VALUE)
