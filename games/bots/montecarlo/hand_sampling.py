"""The hands that one seat may hold, each with how well it explains that seat's clues.

Hands are dealt at random and taken back through the round: a played card returns, and a drawn
one leaves. Each spell on the way scales the hand's weight, and light hands are thinned out.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from .bitsets import Ints
from .observations import Spell
from .tables import Chart, kind_of

# How likely a player is to do each of these, against doing the obvious thing.
KEEPS_QUIET: Final = 0.02
LETS_A_CALL_GO: Final = 0.03
HOLDS_BACK: Final = 0.05
PLAYS_ANOTHER: Final = 0.1
_BREAKS_A_RULE: Final = 1e-6  # not 0, so that some hand is left when none of the sample fits

_MOST_SPELLS: Final = 10
_FEWEST_HANDS: Final = 200  # older clues would leave too little variety


class Suspect(NamedTuple):
    hands: Ints
    weights: NDArray[np.float64]

    def pick(self, count: int, rng: Generator) -> Ints:
        return rng.choice(self.hands, count, p=self.weights / self.weights.sum())


def suspect(chart: Chart, spells: list[Spell], unseen: Ints, tries: int, rng: Generator) -> Suspect:
    cards = _dealt(unseen, spells[-1].size, tries, rng)
    hands, weights = (1 << cards).sum(axis=0), np.ones(tries)
    for spell in spells[::-1][:_MOST_SPELLS]:
        if spell.played is not None:
            cards = _with_card(cards, spell.played, rng)
        weights *= _fit(chart, spell, cards)
        # A light hand stays by chance, and then weighs for those that did not.
        mean = weights.mean()
        kept = np.flatnonzero(weights >= mean * rng.random(len(weights)))
        hands, weights = hands[kept], np.maximum(weights[kept], mean)
        if len(kept) < _FEWEST_HANDS:
            break
        cards = cards[spell.drawn :, kept]
    return Suspect(hands, weights)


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


def _fit(chart: Chart, spell: Spell, cards: Ints) -> NDArray[np.float64]:
    """How likely the spell's clues are, if the seat then held these."""
    hands, shapes = (1 << cards).sum(axis=0), chart.shape[cards].sum(axis=0)
    kinds, fit = kind_of(shapes), np.ones(len(hands))
    if spell.reach:
        fit[~chart.can_reach[kinds]] *= _BREAKS_A_RULE
    elif chart.rules.reach:
        fit[chart.can_reach[kinds]] *= KEEPS_QUIET
    if spell.lacked:
        fit[hands & spell.lacked != 0] *= _BREAKS_A_RULE
    if spell.uncalled:
        fit[chart.waits[kinds] & spell.uncalled != 0] *= LETS_A_CALL_GO
    if spell.unplayed:
        fit[hands & spell.unplayed != 0] *= HOLDS_BACK
    if spell.played is not None:
        obvious = chart.favourite(hands & spell.playable, shapes)
        fit[chart.value[obvious] != chart.value[spell.played]] *= PLAYS_ANOTHER
    return fit
