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

from .bitsets import INDEX_BITS, INDEX_MASK, IntArray, popcount, set_bits

NAMED_SUITS: Final[tuple[Suit | None, ...]] = (*SUITS, None)  # what a played card may name

# A shape has a field for the number of cards, of barred ones, for their total, and for a pair.
_BARRED_SHIFT, _TOTAL_SHIFT, _PAIR_SHIFT, _FIELD_MASK = 10, 20, 30, 1023
_TOO_HIGH: Final = hands.JOKER_VALUE + 1


class RuleTables:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # In the order in which `greedy` breaks a tie, its favourite last.
        self.cards = sorted(pack(rules.jokers), key=lambda c: (hands.value_of(rules, c), c))
        self.index = {card: index for index, card in enumerate(self.cards)}
        self.suits = np.array(
            [self.bitset(c for c in self.cards if suit_of(c) == s) for s in SUITS]
        )

        self.value = self._by_card(hands.value_of)
        self.signature = self._by_card(_signature)
        self.debt = self._by_card(card_effects.debt_of)
        self.direction_factor = np.where(self._by_card(card_effects.reverses), -1, 1)
        self.steps = np.where(self._by_card(card_effects.skips), 2, 1)
        self.names_a_suit = self._by_card(card_effects.names_a_suit)
        self.follows = np.array([self._followers(top) for top in self.cards])  # by card and NAMED
        self.adds_to_debt = np.array(
            [
                self._bitset_where(partial(card_effects.adds_to_debt, rules, top))
                for top in self.cards
            ]
        )

        examples = list(self._example_hands())
        classes = class_of(np.array([sum(_signature(rules, c) for c in hand) for hand in examples]))

        def by_class(values_of: Callable[[Rules, Cards], Iterable[int]]) -> IntArray:
            table = np.zeros(classes.max() + 1, np.int64)
            table[classes] = [
                sum(1 << value for value in values_of(rules, hand)) for hand in examples
            ]
            return table

        self.makes = by_class(hands.makes)
        self.waits = by_class(hands.waits)
        self.can_reach = by_class(hands.ordinary_waits) != 0
        self.calls_without_reach = by_class(_calls_without_reach)
        self._greedy_score = popcount(self.waits) << INDEX_BITS

    def bitset(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.index[card] for card in cards)

    def signatures(self, bitsets: IntArray) -> IntArray:
        signatures = np.zeros(bitsets.size, np.int64)
        hand, cards = set_bits(bitsets.ravel())
        np.add.at(signatures, hand, self.signature[cards])
        return signatures.reshape(bitsets.shape)

    def calls(self, signatures: IntArray, reach: tuple[int, ...]) -> IntArray:
        """The values that each seat would call."""
        classes, in_reach = class_of(signatures), np.isin(range(len(signatures)), reach)
        return np.where(in_reach[:, None], self.waits[classes], self.calls_without_reach[classes])

    def greedy_card(self, options: IntArray, signatures: IntArray) -> IntArray:
        """The card that `greedy` would play from each hand."""
        hand, cards = set_bits(options)
        scores = self._greedy_score[class_of(signatures[hand] - self.signature[cards])] | cards
        best = np.zeros_like(options)
        np.maximum.at(best, hand, scores)
        return best & INDEX_MASK

    def _by_card(self, rule: Callable[[Rules, Card], int]) -> IntArray:
        return np.array([rule(self.rules, card) for card in self.cards], np.int64)

    def _bitset_where(self, test: Callable[[Card], bool]) -> int:
        return self.bitset(filter(test, self.cards))

    def _followers(self, top: Card) -> list[int]:
        def following(named: Suit | None) -> int:
            return self._bitset_where(partial(card_effects.follows, self.rules, top, named))

        if card_effects.names_a_suit(self.rules, top):
            return list(map(following, NAMED_SUITS))
        return [following(None)] * len(NAMED_SUITS)

    def _example_hands(self) -> Iterator[Cards]:
        yield from combinations_with_replacement({rank_of(c): c for c in self.cards}.values(), 2)
        found: dict[tuple[int, bool, int], Cards] = {(0, False, 0): ()}
        for card in self.cards:
            value, bars = hands.value_of(self.rules, card), hands.is_barred(self.rules, (card,))
            for (total, barred, count), hand in list(found.items()):
                key = min(total + value, _TOO_HIGH), barred or bars, min(count + 1, 3)
                found.setdefault(key, (*hand, card))
        yield from found.values()


@lru_cache(maxsize=32)
def tables_for(rules: Rules) -> RuleTables:
    return RuleTables(rules)


def class_of(signatures: IntArray) -> IntArray:
    """For a pair, its two ranks. For any other hand, its total and whether it is barred."""
    total = np.minimum((signatures >> _TOTAL_SHIFT) & _FIELD_MASK, _TOO_HIGH)
    barred = (signatures & (_FIELD_MASK << _BARRED_SHIFT)) != 0
    is_pair = (signatures & _FIELD_MASK) == 2
    return np.where(is_pair, signatures >> _PAIR_SHIFT, 2 * total + barred)


def _signature(rules: Rules, card: Card) -> int:
    rank = rank_of(card)
    pair_code = _TOO_HIGH + 1 + rank + 27 * rank**2  # two of these sum to no other kind's number
    barred, value = hands.is_barred(rules, (card,)), hands.value_of(rules, card)
    return 1 | (barred << _BARRED_SHIFT) | (value << _TOTAL_SHIFT) | (pair_code << _PAIR_SHIFT)


def _calls_without_reach(rules: Rules, hand: Cards) -> Iterable[int]:
    if not rules.reach:
        return hands.waits(rules, hand)
    return [hands.JOKER_VALUE] if hands.sums_to_joker(rules, hand) else []
