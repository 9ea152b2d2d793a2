"""The rules as look-up tables, filled in by calling `games.rules` so that no rule is copied here.

A card is an index into `RuleTables.cards`, and a hand is a bitset of those indexes. There are too
many hands to tabulate, so a hand is reduced in two steps.

1. Its *signature* is one integer that packs four sums over its cards:

       bits 0-9     the number of cards
       bits 10-19   the number of cards of a barred rank
       bits 20-29   the total of their values
       bits 30 up   the total of their pair codes, which identifies the ranks of a two-card hand

   No sum can overflow its field. So a hand's signature is the sum of its cards' signatures, and
   a draw or a play updates it with one addition or subtraction.

2. Its *class*, from `class_of(signature)`, is a small number. All the hands of a class make the
   same values and have the same waits, so those tables are indexed by class.

In Dobon, the hand 2 4 6 has three cards, none barred, and a total of 12. Its class is 24, and
`waits[24]` is the bitset {12}.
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

NAMED_SUITS: Final[tuple[Suit | None, ...]] = (*SUITS, None)  # the suit that an 8 names, or None

# Where a signature's fields start, and the mask for one ten-bit field.
_BARRED_SHIFT, _TOTAL_SHIFT, _PAIR_SHIFT, _FIELD_MASK = 10, 20, 30, 1023
_TOO_HIGH: Final = hands.JOKER_VALUE + 1  # stands for every total that is above all card values


class RuleTables:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # Sorted as `greedy` breaks ties: of two equally good cards, it plays the higher index.
        self.cards = sorted(pack(rules.jokers), key=lambda c: (hands.value_of(rules, c), c))
        self.index = {card: index for index, card in enumerate(self.cards)}
        # For each suit, the bitset of its cards.
        self.suits = np.array(
            [self.bitset(c for c in self.cards if suit_of(c) == s) for s in SUITS]
        )

        # These tables are indexed by card.
        self.value = self._by_card(hands.value_of)
        self.signature = self._by_card(_signature)
        self.debt = self._by_card(card_effects.debt_of)
        self.direction_factor = np.where(self._by_card(card_effects.reverses), -1, 1)
        self.steps = np.where(self._by_card(card_effects.skips), 2, 1)  # seats to the next turn
        self.names_a_suit = self._by_card(card_effects.names_a_suit)
        # `follows[top, named suit]` is the bitset of the cards that can be played on `top`.
        self.follows = np.array([self._followers(top) for top in self.cards])
        # `adds_to_debt[top]` is the bitset of the cards that pass on the debt from `top`.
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

        # These tables are indexed by class. `makes`, `waits` and `calls_without_reach` hold bitsets
        # of values.
        self.makes = by_class(hands.makes)
        self.waits = by_class(hands.waits)
        self.can_reach = by_class(hands.ordinary_waits) != 0
        self.calls_without_reach = by_class(_calls_without_reach)
        self._greedy_score = popcount(self.waits) << INDEX_BITS

    def bitset(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.index[card] for card in cards)

    def signatures(self, bitsets: IntArray) -> IntArray:
        """The signature of each hand, given as a bitset of cards."""
        signatures = np.zeros(bitsets.size, np.int64)
        hand, cards = set_bits(bitsets.ravel())
        np.add.at(signatures, hand, self.signature[cards])
        return signatures.reshape(bitsets.shape)

    def calls(self, signatures: IntArray, reach: tuple[int, ...]) -> IntArray:
        """The bitset of values that each seat could call, given which seats are in `reach`."""
        classes, in_reach = class_of(signatures), np.isin(range(len(signatures)), reach)
        return np.where(in_reach[:, None], self.waits[classes], self.calls_without_reach[classes])

    def greedy_card(self, options: IntArray, signatures: IntArray) -> IntArray:
        """The card that `greedy` would play from each hand, out of that hand's bitset of `options`.

        A card's score is the number of waits that playing it leaves, with the card's index packed
        into the low bits. One maximum then finds the best score, breaks ties, and gives the card.
        """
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
        """The bitset of cards that can be played on `top`, for each entry of `NAMED_SUITS`."""

        def following(named: Suit | None) -> int:
            return self._bitset_where(partial(card_effects.follows, self.rules, top, named))

        if card_effects.names_a_suit(self.rules, top):
            return list(map(following, NAMED_SUITS))
        return [following(None)] * len(NAMED_SUITS)

    def _example_hands(self) -> Iterator[Cards]:
        """Yield at least one hand of every class.

        First comes every pair of ranks. Then hands are grown a card at a time, keeping one for each
        combination of total, barred or not, and size (where three stands for three or more).
        """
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
    """The class of each signature: the index into the tables of what a hand makes and waits on.

    A two-card hand can also subtract, multiply and divide, so its class is the sum of its pair
    codes, which is 56 or more. Any other hand only adds up, so its class is twice its total, plus 1
    if it is barred, which is 55 or less.
    """
    total = np.minimum((signatures >> _TOTAL_SHIFT) & _FIELD_MASK, _TOO_HIGH)
    barred = (signatures & (_FIELD_MASK << _BARRED_SHIFT)) != 0
    is_pair = (signatures & _FIELD_MASK) == 2
    return np.where(is_pair, signatures >> _PAIR_SHIFT, 2 * total + barred)


def _signature(rules: Rules, card: Card) -> int:
    """The signature of a hand that holds only this card."""
    rank = rank_of(card)
    # Two pair codes add up to 56 + (a + b) + 27 * (a² + b²), for ranks a and b. As a + b is below
    # 27, that number fixes both a + b and a² + b², and so it identifies the two ranks.
    pair_code = _TOO_HIGH + 1 + rank + 27 * rank**2
    barred, value = hands.is_barred(rules, (card,)), hands.value_of(rules, card)
    return 1 | (barred << _BARRED_SHIFT) | (value << _TOTAL_SHIFT) | (pair_code << _PAIR_SHIFT)


def _calls_without_reach(rules: Rules, hand: Cards) -> Iterable[int]:
    """The values that the hand could call if its seat had not declared reach."""
    if not rules.reach:
        return hands.waits(rules, hand)
    return [hands.JOKER_VALUE] if hands.sums_to_joker(rules, hand) else []
