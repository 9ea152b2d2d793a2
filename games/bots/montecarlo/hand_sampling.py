"""The hands that one seat may hold, each with how well it explains that seat's clues.

Hands are dealt at random and taken back through the round: a played card returns, and a drawn
one leaves. Each observed on the way scales the hand's weight, and light hands are thinned out.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .bitsets import Ints
from .observations import HandObservation
from .tables import RuleTables, kind_of

# How likely a player is to do each of these, against doing the obvious thing.
WITHHOLDS_REACH: Final = 0.02
DECLINES_A_CALL: Final = 0.03
WITHHOLDS_A_PLAY: Final = 0.05
PLAYS_ANOTHER_CARD: Final = 0.1
_BREAKS_A_RULE: Final = 1e-6  # not 0, so that some hand is left when none of the sample fits

_MAX_OBSERVATIONS: Final = 10
_MIN_HANDS: Final = 200  # older clues would leave too little variety


class WeightedHands(NamedTuple):
    hands: Ints
    weights: NDArray[np.float64]

    def pick(self, count: int, rng: Generator) -> Ints:
        return rng.choice(self.hands, count, p=self.weights / self.weights.sum())


def sample_hands(
    tables: RuleTables,
    observations: list[HandObservation],
    unseen: Ints,
    tries: int,
    rng: Generator,
) -> WeightedHands:
    cards = _dealt(unseen, observations[-1].size, tries, rng)
    hands, weights = (1 << cards).sum(axis=0), np.ones(tries)
    for observed in observations[::-1][:_MAX_OBSERVATIONS]:
        if observed.played is not None:
            cards = _with_card(cards, observed.played, rng)
        weights *= _likelihood(tables, observed, cards)
        # A light hand stays by chance, and then weighs for those that did not.
        mean = weights.mean()
        kept = np.flatnonzero(weights >= mean * rng.random(len(weights)))
        hands, weights = hands[kept], np.maximum(weights[kept], mean)
        if len(kept) < _MIN_HANDS:
            break
        cards = cards[observed.drawn :, kept]
    return WeightedHands(hands, weights)


def _dealt(unseen: Ints, count: int, tries: int, rng: Generator) -> Ints:
    """The first steps of a shuffle, for each try."""
    packs, each = np.repeat(unseen.astype(np.int8)[:, None], tries, axis=1), np.arange(tries)
    for place in range(count):
        chosen = rng.integers(place, len(unseen), tries)
        packs[place], packs[chosen, each] = packs[chosen, each], packs[place].copy()
    return packs[:count].astype(np.int64)


def _with_card(cards: Ints, card: int, rng: Generator) -> Ints:
    """At a random place, as the first cards of a hand are taken for the last that it drew."""
    each = np.arange(cards.shape[1])
    cards = np.vstack([cards, np.full_like(each, card)])
    chosen = rng.integers(len(cards), size=len(each))
    cards[-1], cards[chosen, each] = cards[chosen, each], card
    return cards


def _likelihood(tables: RuleTables, observed: HandObservation, cards: Ints) -> NDArray[np.float64]:
    """How likely the observed's clues are, if the seat then held these."""
    hands, shapes = (1 << cards).sum(axis=0), tables.shape[cards].sum(axis=0)
    kinds, fit = kind_of(shapes), np.ones(len(hands))
    if observed.reach:
        fit[~tables.can_reach[kinds]] *= _BREAKS_A_RULE
    elif tables.rules.reach:
        fit[tables.can_reach[kinds]] *= WITHHOLDS_REACH
    if observed.lacked:
        fit[hands & observed.lacked != 0] *= _BREAKS_A_RULE
    if observed.uncalled:
        fit[tables.waits[kinds] & observed.uncalled != 0] *= DECLINES_A_CALL
    if observed.unplayed:
        fit[hands & observed.unplayed != 0] *= WITHHOLDS_A_PLAY
    if observed.played is not None:
        obvious = tables.greedy_card(hands & observed.playable, shapes)
        fit[tables.value[obvious] != tables.value[observed.played]] *= PLAYS_ANOTHER_CARD
    return fit
