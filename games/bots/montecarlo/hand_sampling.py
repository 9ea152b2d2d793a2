"""Likely hands for one seat, found by importance sampling with resampling (a particle filter).

Hands are dealt uniformly from the unseen cards, each with a weight of 1. Every hand is then rewound
through the seat's observations, newest first: a card that was played is put back, and cards that
were drawn are taken out. At each observation, the weight is multiplied by the likelihood that a
seat with that hand would have acted as this seat did. Resampling then drops most of the hands whose
weight is low.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.random import Generator

from .bitsets import FloatArray, IntArray
from .observations import Choice, HandObservation
from .styles import Style, choice_likelihood
from .tables import RuleTables, class_of

# The likelihood of each unusual choice, where the usual choice has a likelihood of 1.
WITHHOLDS_REACH: Final = 0.02
DECLINES_A_CALL: Final = 0.03
_BREAKS_A_RULE: Final = 1e-6  # not 0, so that hands remain even if no sampled hand is possible
# These two apply to a seat with no `Style`, which is expected to play much as `greedy` does.
WITHHOLDS_A_PLAY: Final = 0.05
PLAYS_ANOTHER_CARD: Final = 0.1  # a card of another value than `greedy` would play

_MAX_OBSERVATIONS: Final = 10
# Few hands of three or more cards can be in reach. A risk that a player is shown must be steady, so
# with a style this many times as many are dealt.
_EXTRA_IN_REACH: Final = 6
_MIN_HANDS: Final = 200  # with fewer hands left, older observations would leave too little variety


class WeightedHands(NamedTuple):
    """Sampled hands, as bitsets of cards, and the importance weight of each."""

    hands: IntArray
    weights: FloatArray

    def pick(self, count: int, rng: Generator) -> IntArray:
        """Choose `count` hands with replacement, in proportion to their weights."""
        return rng.choice(self.hands, count, p=self.weights / self.weights.sum())


def sample_hands(
    tables: RuleTables,
    observations: list[HandObservation],
    unseen: IntArray,
    samples: int,
    rng: Generator,
    style: Style | None = None,
) -> WeightedHands:
    """Deal `samples` hands from the `unseen` cards, and weight them by a seat's observations."""
    size, in_reach = observations[-1].size, observations[-1].reach
    dealt = samples * _EXTRA_IN_REACH if style and in_reach and size > 2 else samples
    # `hands` stays as the seat would hold it now. `cards[n, sample]` is the copy that is rewound.
    cards = _random_hands(unseen, size, dealt, rng)
    hands, weights = (1 << cards).sum(axis=0), np.ones(dealt)
    for observation in observations[::-1][:_MAX_OBSERVATIONS]:
        if observation.played is not None:
            cards = _insert_card(cards, observation.played, rng)
        weights *= _likelihood(tables, observation, cards, style)
        # Resampling: a hand below the mean weight survives with probability weight / mean, and then
        # takes the mean weight. Its expected weight is unchanged, so this adds no bias.
        mean = weights.mean()
        kept = np.flatnonzero(weights >= mean * rng.random(len(weights)))[:samples]
        hands, weights = hands[kept], np.maximum(weights[kept], mean)
        if len(kept) < _MIN_HANDS:
            break
        cards = cards[observation.drawn :, kept]
    return WeightedHands(hands, weights)


def _random_hands(unseen: IntArray, count: int, samples: int, rng: Generator) -> IntArray:
    """Deal `count` cards into each of `samples` columns, by a partial Fisher-Yates shuffle."""
    packs, columns = np.repeat(unseen.astype(np.int8)[:, None], samples, axis=1), np.arange(samples)
    for row in range(count):
        chosen = rng.integers(row, len(unseen), samples)
        packs[row], packs[chosen, columns] = packs[chosen, columns], packs[row].copy()
    return packs[:count].astype(np.int64)


def _insert_card(cards: IntArray, card: int, rng: Generator) -> IntArray:
    """Add the card to every hand, in a random row.

    Rewinding a draw removes the first rows, and this card is as likely as any other to have been
    the one drawn.
    """
    columns = np.arange(cards.shape[1])
    cards = np.vstack([cards, np.full_like(columns, card)])
    chosen = rng.integers(len(cards), size=len(columns))
    cards[-1], cards[chosen, columns] = cards[chosen, columns], card
    return cards


def _likelihood(
    tables: RuleTables, observation: HandObservation, cards: IntArray, style: Style | None
) -> FloatArray:
    """For each hand in `cards`, the likelihood that a seat holding it would act as observed."""
    hands, signatures = (1 << cards).sum(axis=0), tables.signature[cards].sum(axis=0)
    classes, likelihood = class_of(signatures), np.ones(len(hands))
    if observation.reach:
        likelihood[~tables.can_reach[classes]] *= _BREAKS_A_RULE
    elif tables.rules.reach:
        likelihood[tables.can_reach[classes]] *= WITHHOLDS_REACH
    if observation.not_held:
        likelihood[(hands & observation.not_held) != 0] *= _BREAKS_A_RULE
    if observation.uncalled:
        likelihood[(tables.waits[classes] & observation.uncalled) != 0] *= DECLINES_A_CALL
    if style:
        for choice in observation.choices:
            likelihood *= choice_likelihood(tables, style, choice, hands, signatures)
    else:
        likelihood *= _likelihood_if_greedy(tables, observation.choices, hands, signatures)
    return likelihood


def _likelihood_if_greedy(
    tables: RuleTables, choices: list[Choice], hands: IntArray, signatures: IntArray
) -> FloatArray:
    likelihood, unplayed = np.ones(len(hands)), 0
    for card, playable, *_ in choices:
        if card is None:
            unplayed |= playable
        else:
            greedy = tables.greedy_card(hands & playable, signatures)
            likelihood[tables.value[greedy] != tables.value[card]] *= PLAYS_ANOTHER_CARD
    if unplayed:
        likelihood[(hands & unplayed) != 0] *= WITHHOLDS_A_PLAY
    return likelihood
