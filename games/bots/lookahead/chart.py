"""One set of rules as look-up tables. Each entry is asked of `games.rules`, never restated.

A card is its place in `Chart.cards`, and a set of cards is a mask of those bits. A set of values
is a mask too. A hand's *shape* counts its cards of each rank, three bits to a rank, which is all
that its arithmetic depends on.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import combinations, groupby
from typing import Final, TypeAlias

from games.rules import hands, matching
from games.rules.cards import SUITS, Card, Cards, Suit, pack, rank_of, suit_of
from games.rules.options import Rules

Mask: TypeAlias = int
Shape: TypeAlias = int

JOKER_CALL: Final[Mask] = 1 << hands.JOKER_VALUE


class Chart:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # In the order in which `greedy` breaks a tie, its favourite last.
        self.cards = sorted(pack(rules.jokers), key=lambda c: (hands.value_of(rules, c), c))
        self.index = {card: index for index, card in enumerate(self.cards)}

        # By card.
        self.value = [hands.value_of(rules, card) for card in self.cards]
        self.shape = [1 << 3 * rank_of(card) for card in self.cards]
        self.debt = [matching.debt_of(rules, card) for card in self.cards]
        self.reverses = [matching.reverses(rules, card) for card in self.cards]
        self.steps = [2 if matching.skips(rules, card) else 1 for card in self.cards]
        self.names_a_suit = [matching.names_a_suit(rules, card) for card in self.cards]
        self.follows = [self._followers(card) for card in self.cards]
        self.adds_to_debt = [
            self._those(partial(matching.adds_to_debt, rules, card)) for card in self.cards
        ]
        self.suits = {suit: self.mask(c for c in self.cards if suit_of(c) == suit) for suit in SUITS}

        # By shape. A hand that is not listed makes nothing.
        self.makes: dict[Shape, Mask] = {}
        self.waits: dict[Shape, Mask] = {}
        self.can_reach: set[Shape] = set()
        self.calls_unreached: dict[Shape, Mask] = {}
        for hand in self._hands_that_may_make():
            self._enter(hand)

    def mask(self, cards: Iterable[Card]) -> Mask:
        return sum(1 << self.index[card] for card in cards)

    def shape_of(self, cards: Iterable[Card]) -> Shape:
        return sum(self.shape[self.index[card]] for card in cards)

    def playable(self, top: int, named: Suit | None, owing: bool) -> Mask:
        followers = self.follows[top][named]
        return followers & self.adds_to_debt[top] if owing else followers

    def favourite(self, options: Mask, shape: Shape) -> int:
        """The card that `greedy` would play."""
        best, most = options.bit_length() - 1, -1
        while options:
            card = options.bit_length() - 1
            options ^= 1 << card
            count = self.waits.get(shape - self.shape[card], 0).bit_count()
            if count > most:
                best, most = card, count
        return best

    def _those(self, test: Callable[[Card], bool]) -> Mask:
        return self.mask(filter(test, self.cards))

    def _followers(self, top: Card) -> dict[Suit | None, Mask]:
        nameable = SUITS if matching.names_a_suit(self.rules, top) else ()
        return {
            named: self._those(partial(matching.follows, self.rules, top, named))
            for named in (None, *nameable)
        }

    def _enter(self, hand: Cards) -> None:
        rules, shape = self.rules, self.shape_of(hand)
        self.makes[shape] = _values(hands.makes(rules, hand))
        self.waits[shape] = _values(hands.waits(rules, hand))
        if hands.ordinary_waits(rules, hand):
            self.can_reach.add(shape)
        if not rules.reach:
            self.calls_unreached[shape] = self.waits[shape]
        elif hands.sums_to_joker(rules, hand):
            self.calls_unreached[shape] = JOKER_CALL

    def _hands_that_may_make(self) -> Iterator[Cards]:
        """One of each shape: every pair, and every hand that sums to some card's value."""
        ranks = [tuple(cards) for _, cards in groupby(self.cards, rank_of)]
        yield from combinations([card for cards in ranks for card in cards[:2]], 2)
        values = set(self.value)
        sums: list[tuple[Cards, int]] = [((), 0)]
        for cards in ranks:
            value = self.value[self.index[cards[0]]]
            sums = [
                (hand + cards[:count], total + count * value)
                for hand, total in sums
                for count in range(len(cards) + 1)
                if total + count * value <= self.value[-1]
            ]
        yield from (hand for hand, total in sums if total in values)


def _values(values: Iterable[int]) -> Mask:
    return sum(1 << value for value in values)


@lru_cache(maxsize=32)
def chart_of(rules: Rules) -> Chart:
    return Chart(rules)


def cards_in(mask: Mask) -> list[int]:
    cards = []
    while mask:
        cards.append(mask.bit_length() - 1)
        mask ^= 1 << cards[-1]
    return cards
