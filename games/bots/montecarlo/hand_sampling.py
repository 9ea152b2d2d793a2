"""The hands that one seat may hold, each with how well it explains that seat's clues.

Hands are dealt at random and taken back through the round: a played card returns, and a drawn
one leaves. Each observed on the way scales the hand's weight, and light hands are thinned out.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .bitsets import IntArray
from .observations import HandObservation
from .tables import RuleTables, class_of

# How likely a player is to do each of these, against doing the obvious thing.
WITHHOLDS_REACH: Final = 0.02
DECLINES_A_CALL: Final = 0.03
WITHHOLDS_A_PLAY: Final = 0.05
PLAYS_ANOTHER_CARD: Final = 0.1
_BREAKS_A_RULE: Final = 1e-6  # not 0, so that some hand is left when none of the sample fits

_MAX_OBSERVATIONS: Final = 10
_MIN_HANDS: Final = 200  # older clues would leave too little variety


class WeightedHands(NamedTuple):
    hands: IntArray
    weights: NDArray[np.float64]

    def pick(self, count: int, rng: Generator) -> IntArray:
        return rng.choice(self.hands, count, p=self.weights / self.weights.sum())


def sample_hands(
    tables: RuleTables,
    observations: list[HandObservation],
    unseen: IntArray,
    samples: int,
    rng: Generator,
) -> WeightedHands:
    cards = _random_hands(unseen, observations[-1].size, samples, rng)
    hands, weights = (1 << cards).sum(axis=0), np.ones(samples)
    for observation in observations[::-1][:_MAX_OBSERVATIONS]:
        if observation.played is not None:
            cards = _insert_card(cards, observation.played, rng)
        weights *= _likelihood(tables, observation, cards)
        # A light hand stays by chance, and then weighs for those that did not.
        mean = weights.mean()
        kept = np.flatnonzero(weights >= mean * rng.random(len(weights)))
        hands, weights = hands[kept], np.maximum(weights[kept], mean)
        if len(kept) < _MIN_HANDS:
            break
        cards = cards[observation.drawn :, kept]
    return WeightedHands(hands, weights)


def _random_hands(unseen: IntArray, count: int, samples: int, rng: Generator) -> IntArray:
    """The first steps of a shuffle, for each try."""
    packs, columns = np.repeat(unseen.astype(np.int8)[:, None], samples, axis=1), np.arange(samples)
    for row in range(count):
        chosen = rng.integers(row, len(unseen), samples)
        packs[row], packs[chosen, columns] = packs[chosen, columns], packs[row].copy()
    return packs[:count].astype(np.int64)


def _insert_card(cards: IntArray, card: int, rng: Generator) -> IntArray:
    """At a random place, as the first cards of a hand are taken for the last that it drew."""
    columns = np.arange(cards.shape[1])
    cards = np.vstack([cards, np.full_like(columns, card)])
    chosen = rng.integers(len(cards), size=len(columns))
    cards[-1], cards[chosen, columns] = cards[chosen, columns], card
    return cards


def _likelihood(
    tables: RuleTables, observation: HandObservation, cards: IntArray
) -> NDArray[np.float64]:
    """How likely the observed's clues are, if the seat then held these."""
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
    if observation.unplayed:
        likelihood[(hands & observation.unplayed) != 0] *= WITHHOLDS_A_PLAY
    if observation.played is not None:
        greedy = tables.greedy_card(hands & observation.playable, signatures)
        likelihood[tables.value[greedy] != tables.value[observation.played]] *= PLAYS_ANOTHER_CARD
    return likelihood
