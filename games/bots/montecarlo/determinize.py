"""Determinization: sampling complete deals that agree with what one seat has seen."""

from typing import Final, NamedTuple

import numpy as np
from numpy.random import Generator

from games.rules.match.seats import Levels
from games.rules.projection.types import Position

from .bitsets import INDEX_BITS, INDEX_MASK, IntArray, has_bit, popcount, set_bits
from .hand_sampling import WeightedHands, sample_hands
from .observations import observe_hands
from .styles import STYLES
from .tables import RuleTables

HANDS_SAMPLED: Final = 18_000  # in all, divided equally among the other seats
_MAX_RETRIES: Final = 6


class Deals(NamedTuple):
    """Where every card is, in each sampled deal.

    `hands[seat, deal]` is a bitset of cards. `stock[n, deal]` is the index of the card that is `n`
    from the top.
    """

    hands: IntArray
    stock: IntArray


def sample_deals(
    tables: RuleTables,
    position: Position,
    count: int,
    rng: Generator,
    levels: Levels = (),
) -> Deals:
    """Sample `count` deals, each roughly in proportion to its probability.

    `levels` give each seat its style. A strategy is not told who its opponents are, so `hard`
    samples without them.

    Under `empty_stock: reshuffle`, the cards now beneath the table card are shuffled and added to
    the bottom of each stock. `playout` says how that differs from a real reshuffle.
    """
    seen = tables.bitset((*position.hand, *position.round.discards))
    _, unseen = set_bits(np.array([tables.bitset(tables.cards) ^ seen]))
    observations, sizes = observe_hands(tables, position), position.cards
    hands, taken = np.zeros((len(sizes), count), np.int64), np.zeros(count, np.int64)
    hands[position.seat] = tables.bitset(position.hand)
    # The smallest hands are picked first, as most is known about them and they matter most.
    others = sorted(set(range(len(sizes))) - {position.seat}, key=sizes.__getitem__)
    for seat in others:
        style = STYLES[levels[seat]] if levels else None
        samples = HANDS_SAMPLED // len(others)
        candidates = sample_hands(tables, observations[seat], unseen, samples, rng, style)
        hands[seat] = _pick_disjoint(candidates, taken, rng)
        taken |= hands[seat]
    # The cards that no hand took come first: enough for the stock, and then for the short hands.
    rest = _shuffled(unseen, taken, rng)
    stock, spare = np.split(rest, [position.round.stock])
    _fill_short_hands(hands, sizes, spare)
    if tables.rules.empty_stock == "reshuffle":
        discards = np.array([tables.index[card] for card in position.round.discards[:-1]], np.int64)
        stock = np.vstack([stock, _shuffled(discards, taken, rng)])
    return Deals(hands, stock)


def _pick_disjoint(candidates: WeightedHands, taken: IntArray, rng: Generator) -> IntArray:
    """Pick a hand for each deal that has none of that deal's `taken` cards.

    A hand that clashes is picked again. If it still clashes after the last retry, it loses the
    taken cards, and `_fill_short_hands` replaces them.
    """
    hands = candidates.pick(len(taken), rng)
    for _ in range(_MAX_RETRIES):
        clashing = np.flatnonzero(hands & taken)
        hands[clashing] = candidates.pick(len(clashing), rng)
    return hands & ~taken


def _shuffled(cards: IntArray, at_end: IntArray, rng: Generator) -> IntArray:
    """Shuffle `cards` once for each deal, putting those in the deal's `at_end` bitset last.

    One sort does this. Each card's sort key has the `at_end` flag in bit 30, a random number in
    bits 6-29, and the card itself in bits 0-5. The result has a column for each deal.
    """
    keys = rng.integers(1 << 24, size=(len(at_end), len(cards)), dtype=np.int32) << INDEX_BITS
    keys |= (has_bit(at_end[:, None], cards).astype(np.int32) << 30) | cards.astype(np.int32)
    return (np.sort(keys) & INDEX_MASK).T.astype(np.int64)


def _fill_short_hands(hands: IntArray, sizes: tuple[int, ...], spare: IntArray) -> None:
    """Add `spare` cards to `hands`, in place, until every hand has its seat's number of cards."""
    used = np.zeros(hands.shape[1], np.int64)
    for hand, hand_size in zip(hands, sizes, strict=True):
        while len(short := np.flatnonzero(popcount(hand) < hand_size)):
            hand[short] |= 1 << spare[used[short], short]
            used[short] += 1
