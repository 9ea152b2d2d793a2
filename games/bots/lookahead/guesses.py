"""Deals that fit what a seat has seen, each about as often as it is likely.

This is a Metropolis walk: swap a hidden card with one from the stock, and keep the swap by how
well the new hand explains its seat's clues.
"""

from collections.abc import Iterator
from itertools import combinations
from math import comb
from random import Random
from typing import Final

from games.rules.views import Position

from .chart import Chart, Mask, Shape, cards_in
from .clues import Spell, spells_of
from .playout import Deal

# How likely a player is to do each of these, against doing the obvious thing.
KEEPS_QUIET: Final = 0.02
LETS_A_CALL_GO: Final = 0.03
HOLDS_BACK: Final = 0.05
PLAYS_ANOTHER: Final = 0.2

_SETTLING_SWAPS: Final = 40  # for each card, before the first deal
_SWAPS_BETWEEN_DEALS: Final = 3
_MOST_HISTORIES: Final = 40


class Suspect:
    """Another seat's hand, as it is guessed at present."""

    def __init__(self, chart: Chart, spells: list[Spell], cards: list[int]) -> None:
        self.chart, self.spells, self.cards = chart, _recent(spells), cards
        self.hand = sum(1 << card for card in cards)
        self.shape = sum(chart.shape[card] for card in cards)
        self._known: list[dict[Mask, float]] = [{} for _ in self.spells]
        self.fit = self._fit(0, self.hand, self.shape)

    def swap(self, stock: list[int], times: int, rng: Random) -> None:
        cards, shapes, random = self.cards, self.chart.shape, rng.random
        for _ in range(times):
            held, spare = int(random() * len(cards)), int(random() * len(stock))
            old, new = cards[held], stock[spare]
            hand, shape = self.hand ^ (1 << old | 1 << new), self.shape - shapes[old] + shapes[new]
            fit = self._fit(0, hand, shape)
            if fit >= random() * self.fit:
                cards[held], stock[spare] = new, old
                self.hand, self.shape, self.fit = hand, shape, fit

    def _fit(self, age: int, hand: Mask, shape: Shape) -> float:
        """How likely the clues from this spell backwards are, if the seat then held this."""
        fit = self._known[age].get(hand)
        if fit is None:
            fit = self._fit_of_spell(self.spells[age], hand, shape)
            if fit and age + 1 < len(self.spells):
                fit *= self._fit_before(age, hand, shape)
            self._known[age][hand] = fit
        return fit

    def _fit_before(self, age: int, hand: Mask, shape: Shape) -> float:
        shapes, played = self.chart.shape, self.spells[age + 1].played
        if played is not None:
            return self._fit(age + 1, hand | 1 << played, shape + shapes[played])
        fits = []
        for drawn in combinations(cards_in(hand), self.spells[age].drawn):
            earlier, its_shape = hand, shape
            for card in drawn:
                earlier, its_shape = earlier ^ 1 << card, its_shape - shapes[card]
            fits.append(self._fit(age + 1, earlier, its_shape))
        return sum(fits) / len(fits)

    def _fit_of_spell(self, spell: Spell, hand: Mask, shape: Shape) -> float:
        chart, fit = self.chart, 1.0
        can_reach = chart.rules.reach and shape in chart.can_reach
        if hand & spell.lacked or (spell.reach and not can_reach):
            return 0
        if can_reach and not spell.reach:
            fit *= KEEPS_QUIET
        if chart.waits.get(shape, 0) & spell.uncalled:
            fit *= LETS_A_CALL_GO
        if hand & spell.unplayed:
            fit *= HOLDS_BACK
        if spell.played is not None:
            obvious = chart.favourite(hand & spell.playable, shape)
            if chart.value[obvious] != chart.value[spell.played]:
                fit *= PLAYS_ANOTHER
        return fit


def _recent(spells: list[Spell]) -> list[Spell]:
    """Newest first. Each draw multiplies the ways a hand came about, so old clues are let go."""
    recent, histories = [], 1
    for spell in reversed(spells):
        recent.append(spell)
        histories *= comb(spell.size, spell.drawn)
        if histories > _MOST_HISTORIES:
            break
    return recent


def guess_deals(chart: Chart, position: Position, rng: Random) -> Iterator[Deal]:
    """Endless."""
    seen = chart.mask((*position.hand, *position.round.discards))
    stock = cards_in(chart.mask(chart.cards) ^ seen)
    rng.shuffle(stock)
    suspects = {
        seat: Suspect(chart, spells, [stock.pop() for _ in range(position.cards[seat])])
        for seat, spells in enumerate(spells_of(chart, position))
        if seat != position.seat
    }
    movable = [suspect for suspect in suspects.values() if suspect.cards and stock]
    for suspect in movable:
        suspect.swap(stock, _SETTLING_SWAPS * len(suspect.cards), rng)
    reshuffled = chart.rules.empty_stock == "reshuffle"
    discards = [chart.index[card] for card in position.round.discards[:-1] if reshuffled]
    hands = [chart.mask(position.hand)] * len(position.cards)
    shapes = [chart.shape_of(position.hand)] * len(position.cards)
    while True:
        for suspect in movable:
            suspect.swap(stock, _SWAPS_BETWEEN_DEALS, rng)
        for seat, suspect in suspects.items():
            hands[seat], shapes[seat] = suspect.hand, suspect.shape
        yield Deal(hands[:], shapes[:], _shuffled(discards, rng) + _shuffled(stock, rng))


def _shuffled(cards: list[int], rng: Random) -> list[int]:
    random = rng.random  # three times as quick as `shuffle`
    return sorted(cards, key=lambda _: random())
