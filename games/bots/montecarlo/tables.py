"""One set of rules as look-up tables. Each entry is asked of `games.rules`, never restated.

A card is its index in `RuleTables.cards`. A hand's *shape* is the sum of its cards' shapes, so a
play or a draw changes it in one step. It gives the hand's *kind*, and hands of a kind make
the same.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import combinations_with_replacement
from typing import Final

import numpy as np

from games.rules.cards import SUITS, Card, Cards, Suit, pack, rank_of, suit_of
from games.rules.options import Rules
from games.rules.round import card_effects, hands

from .bitsets import Ints, members, size

NAMED_SUITS: Final[tuple[Suit | None, ...]] = (*SUITS, None)  # what a played card may name

# A shape has a field for the number of cards, of barred ones, for their total, and for a pair.
_BARRED, _TOTAL, _PAIR, _FIELD = 10, 20, 30, 1023
_TOO_HIGH: Final = hands.JOKER_VALUE + 1


class RuleTables:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # In the order in which `greedy` breaks a tie, its favourite last.
        self.cards = sorted(pack(rules.jokers), key=lambda c: (hands.value_of(rules, c), c))
        self.index = {card: index for index, card in enumerate(self.cards)}
        self.suits = np.array([self.mask(c for c in self.cards if suit_of(c) == s) for s in SUITS])

        self.value = self._by_card(hands.value_of)
        self.shape = self._by_card(_shape)
        self.debt = self._by_card(card_effects.debt_of)
        self.direction_factor = np.where(self._by_card(card_effects.reverses), -1, 1)
        self.steps = np.where(self._by_card(card_effects.skips), 2, 1)
        self.names_a_suit = self._by_card(card_effects.names_a_suit)
        self.follows = np.array([self._followers(top) for top in self.cards])  # by card and NAMED
        self.adds_to_debt = np.array(
            [self._those(partial(card_effects.adds_to_debt, rules, top)) for top in self.cards]
        )

        samples = list(self._a_hand_of_each_kind())
        kinds = kind_of(np.array([sum(_shape(rules, c) for c in hand) for hand in samples]))

        def by_kind(values_of: Callable[[Rules, Cards], Iterable[int]]) -> Ints:
            table = np.zeros(kinds.max() + 1, np.int64)
            table[kinds] = [sum(1 << value for value in values_of(rules, hand)) for hand in samples]
            return table

        self.makes = by_kind(hands.makes)
        self.waits = by_kind(hands.waits)
        self.can_reach = by_kind(hands.ordinary_waits) != 0
        self.calls_unreached = by_kind(_calls_unreached)
        self._merit = size(self.waits) << 6

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.index[card] for card in cards)

    def shapes(self, masks: Ints) -> Ints:
        shapes = np.zeros(masks.size, np.int64)
        hand, cards = members(masks.ravel())
        np.add.at(shapes, hand, self.shape[cards])
        return shapes.reshape(masks.shape)

    def calls(self, shapes: Ints, reach: tuple[int, ...]) -> Ints:
        """The values that each seat would call."""
        kinds, in_reach = kind_of(shapes), np.isin(range(len(shapes)), reach)
        return np.where(in_reach[:, None], self.waits[kinds], self.calls_unreached[kinds])

    def greedy_card(self, options: Ints, shapes: Ints) -> Ints:
        """The card that `greedy` would play from each hand."""
        hand, cards = members(options)
        merits = self._merit[kind_of(shapes[hand] - self.shape[cards])] | cards
        best = np.zeros_like(options)
        np.maximum.at(best, hand, merits)
        return best & 63

    def _by_card(self, ask: Callable[[Rules, Card], int]) -> Ints:
        return np.array([ask(self.rules, card) for card in self.cards], np.int64)

    def _those(self, test: Callable[[Card], bool]) -> int:
        return self.mask(filter(test, self.cards))

    def _followers(self, top: Card) -> list[int]:
        def following(named: Suit | None) -> int:
            return self._those(partial(card_effects.follows, self.rules, top, named))

        if card_effects.names_a_suit(self.rules, top):
            return list(map(following, NAMED_SUITS))
        return [following(None)] * len(NAMED_SUITS)

    def _a_hand_of_each_kind(self) -> Iterator[Cards]:
        yield from combinations_with_replacement({rank_of(c): c for c in self.cards}.values(), 2)
        found: dict[tuple[int, bool, int], Cards] = {(0, False, 0): ()}
        for card in self.cards:
            value, bars = hands.value_of(self.rules, card), hands.is_barred(self.rules, (card,))
            for (total, barred, count), hand in list(found.items()):
                kind = min(total + value, _TOO_HIGH), barred or bars, min(count + 1, 3)
                found.setdefault(kind, (*hand, card))
        yield from found.values()


@lru_cache(maxsize=32)
def tables_for(rules: Rules) -> RuleTables:
    return RuleTables(rules)


def kind_of(shapes: Ints) -> Ints:
    """For a pair, its two ranks. For any other hand, its total and whether it is barred."""
    total = np.minimum(shapes >> _TOTAL & _FIELD, _TOO_HIGH)
    barred = shapes & _FIELD << _BARRED != 0
    return np.where(shapes & _FIELD == 2, shapes >> _PAIR, 2 * total + barred)


def _shape(rules: Rules, card: Card) -> int:
    rank = rank_of(card)
    in_a_pair = _TOO_HIGH + 1 + rank + 27 * rank**2  # two of these sum to no other kind's number
    barred, value = hands.is_barred(rules, (card,)), hands.value_of(rules, card)
    return 1 | barred << _BARRED | value << _TOTAL | in_a_pair << _PAIR


def _calls_unreached(rules: Rules, hand: Cards) -> Iterable[int]:
    if not rules.reach:
        return hands.waits(rules, hand)
    return [hands.JOKER_VALUE] if hands.sums_to_joker(rules, hand) else []
