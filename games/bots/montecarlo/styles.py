"""Styles: how likely a kind of player is to make each choice, given the hand that it holds.

A seat's choices are evidence about its hand, but what they show depends on who makes them. `hard`
keeps Jokers and aims for high waits, while `normal` sheds both. A style is a multinomial logit
model: each option scores a weighted sum of its features, and is chosen in proportion to exp(score).
"""

from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

import numpy as np

from games.rules.cards import is_joker
from games.rules.match.seats import BotLevel
from games.rules.round.hands import is_barred

from .bitsets import BoolArray, FloatArray, IntArray, has_bit, popcount, set_bits
from .observations import Choice
from .tables import RuleTables, class_of

# An option's features, by the names of `Style`'s fields. Each has a value for every sampled hand.
Features: TypeAlias = dict[str, FloatArray | IntArray | BoolArray]

_KING: Final = 13  # the unit in which features measure values
_LEAST_LIKELIHOOD: Final = 0.002  # no choice rules a hand out, as a style is only a model


class Style(NamedTuple):
    """The weight of each feature of an option."""

    # Features of the card that is played. A seat is in danger while another is in reach.
    value: float
    value_in_danger: float
    can_counter_in_danger: float
    joker: float
    barred: float
    two: float
    # Features of the hand that a play or a pass leaves.
    has_wait: float
    waits: float
    sum_of_waits: float
    worth: float  # the summed values of the cards that it could call, leaving out the discards
    next_worth: float  # the most that it could be worth after one more play
    # Features of playing nothing: each `Occasion`, and the size of a hand that draws.
    turn: float
    drawn: float
    debt: float
    size: float

    def odds(self, features: Features) -> FloatArray:
        terms = (getattr(self, name) * each for name, each in features.items())
        return np.exp(np.asarray(sum(terms), np.float64))


# `python -m tests.load.review.fit_styles` prints these. There is no data on people, so the style of
# an account (None) is fitted to the three levels together.
STYLES: Final[dict[BotLevel | None, Style]] = {
    "easy": Style(
        0.09, -0.13, -0.2, 0.04, 0.05, -0.03,
        0.04, -0.01, -0.01, -0.02, -0.01,
        -1.72, -8.3, -0.18, -3.87,
    ),
    "normal": Style(
        67.6, -0.35, 0.62, -56.75, 70.72, 1.38,
        74.88, 43.5, -1.02, 0.9, -0.3,
        -1.48, -115.08, -0.05, -4.38,
    ),
    "hard": Style(
        0.26, -1.04, 3, -0.79, 0.49, 0.58,
        0.55, -0.82, 1.41, 0.58, 0.24,
        6.09, 0.43, 2.59, -1.04,
    ),
    None: Style(
        0.68, 0.12, 1.08, -0.99, 0.63, 0.22,
        1.01, -0.36, 0.39, 0.1, 0.06,
        -0.01, -0.41, -1.71, -0.13,
    ),
}  # fmt: skip


def choice_likelihood(
    tables: RuleTables, style: Style, choice: Choice, hands: IntArray, signatures: IntArray
) -> FloatArray:
    """For each hand, the probability that a seat with this style would have made the choice."""
    hand, cards = set_bits(hands & choice.playable)
    plays = style.odds(play_features(tables, choice, cards, hands[hand], signatures[hand]))
    holding: FloatArray | int = 0
    if choice.occasion:
        holding = style.odds(holding_features(tables, choice, hands, signatures))
    chosen = holding if choice.card is None else plays[cards == choice.card]
    likelihood: FloatArray = chosen / (np.bincount(hand, plays, len(hands)) + holding)
    return np.maximum(likelihood, _LEAST_LIKELIHOOD)


def play_features(
    tables: RuleTables, choice: Choice, cards: IntArray, hands: IntArray, signatures: IntArray
) -> Features:
    """The features of playing each of the `cards` from the hand in the same place."""
    extra, value = _feature_tables(tables), tables.value[cards]
    left = signatures - tables.signature[cards]
    can_counter = has_bit(tables.makes[class_of(left)], value) & tables.rules.counter
    return _hand_features(tables, choice, hands ^ (1 << cards), left) | {
        "value": value / _KING,
        "value_in_danger": value / _KING * choice.in_danger,
        "can_counter_in_danger": can_counter & choice.in_danger,
        "joker": extra.is_joker[cards],
        "barred": extra.is_barred[cards],
        "two": value == 2,
    }


def holding_features(
    tables: RuleTables, choice: Choice, hands: IntArray, signatures: IntArray
) -> Features:
    """The features of playing nothing. Only a pass leaves the hand as it is."""
    assert choice.occasion is not None
    occasion: Features = {choice.occasion: np.ones(len(hands))}
    if choice.occasion == "drawn":
        return occasion | _hand_features(tables, choice, hands, signatures)
    return occasion | {"size": popcount(hands)}


def _hand_features(
    tables: RuleTables, choice: Choice, hands: IntArray, signatures: IntArray
) -> Features:
    extra = _feature_tables(tables)
    discarded = has_bit(np.array(choice.discards), np.arange(len(tables.cards)))
    worth = extra.calls_card @ np.where(discarded, 0, tables.value / _KING)
    hand, cards = set_bits(hands)
    next_rows = extra.row_of_class[class_of(signatures[hand] - tables.signature[cards])]
    next_worth, rows = np.zeros(len(hands)), extra.row_of_class[class_of(signatures)]
    np.maximum.at(next_worth, hand, worth[next_rows])
    return {
        "has_wait": extra.waits[rows] > 0,
        "waits": extra.waits[rows],
        "sum_of_waits": extra.sum_of_waits[rows] / _KING,
        "worth": worth[rows],
        "next_worth": next_worth,
    }


class _FeatureTables:
    def __init__(self, tables: RuleTables) -> None:
        self.is_joker = np.array([is_joker(card) for card in tables.cards])
        self.is_barred = np.array([is_barred(tables.rules, (card,)) for card in tables.cards])
        # There are only a few different sets of waits. The tables below have a row for each.
        distinct, self.row_of_class = np.unique(tables.waits, return_inverse=True)
        values = np.unique(tables.value)
        self.waits = popcount(distinct)
        self.sum_of_waits = has_bit(distinct[:, None], values) @ values
        self.calls_card = has_bit(distinct[:, None], tables.value)


_feature_tables = lru_cache(maxsize=32)(_FeatureTables)
