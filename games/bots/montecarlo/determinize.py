"""Whole deals that fit what a seat has seen, each about as often as it is likely."""

from typing import Final, NamedTuple

import numpy as np
from numpy.random import Generator

from games.rules.projection.types import Position

from .bitsets import INDEX_BITS, INDEX_MASK, IntArray, has_bit, popcount, set_bits
from .hand_sampling import WeightedHands, sample_hands
from .observations import observe_hands
from .tables import RuleTables

HANDS_SAMPLED: Final = 18_000  # shared among the other seats
_MAX_RETRIES: Final = 6


class Deals(NamedTuple):
    """Where every card is. `hands` are masks, by seat; `stock` is cards, from the top."""

    hands: IntArray
    stock: IntArray


def sample_deals(tables: RuleTables, position: Position, count: int, rng: Generator) -> Deals:
    seen = tables.bitset((*position.hand, *position.round.discards))
    _, unseen = set_bits(np.array([tables.bitset(tables.cards) ^ seen]))
    observations, sizes = observe_hands(tables, position), position.cards
    hands, taken = np.zeros((len(sizes), count), np.int64), np.zeros(count, np.int64)
    hands[position.seat] = tables.bitset(position.hand)
    # Small hands choose first: most is known of them, and most depends on them.
    others = sorted(set(range(len(sizes))) - {position.seat}, key=sizes.__getitem__)
    for seat in others:
        candidates = sample_hands(
            tables, observations[seat], unseen, HANDS_SAMPLED // len(others), rng
        )
        hands[seat] = _pick_disjoint(candidates, taken, rng)
        taken |= hands[seat]
    rest = _shuffled(unseen, taken, rng)
    stock, spare = np.split(rest, [position.round.stock])
    _fill_short_hands(hands, sizes, spare)
    if tables.rules.empty_stock == "reshuffle":
        discards = np.array([tables.index[card] for card in position.round.discards[:-1]], np.int64)
        stock = np.vstack([stock, _shuffled(discards, taken, rng)])
    return Deals(hands, stock)


def _pick_disjoint(candidates: WeightedHands, taken: IntArray, rng: Generator) -> IntArray:
    """Hands without the cards that are taken. One that keeps clashing is left short."""
    hands = candidates.pick(len(taken), rng)
    for _ in range(_MAX_RETRIES):
        clashing = np.flatnonzero(hands & taken)
        hands[clashing] = candidates.pick(len(clashing), rng)
    return hands & ~taken


def _shuffled(cards: IntArray, at_end: IntArray, rng: Generator) -> IntArray:
    """For each deal the cards in a random order, but with those of `last` at the end."""
    keys = rng.integers(1 << 24, size=(len(at_end), len(cards)), dtype=np.int32) << INDEX_BITS
    keys |= (has_bit(at_end[:, None], cards).astype(np.int32) << 30) | cards.astype(np.int32)
    return (np.sort(keys) & INDEX_MASK).T.astype(np.int64)


def _fill_short_hands(hands: IntArray, sizes: tuple[int, ...], spare: IntArray) -> None:
    used = np.zeros(hands.shape[1], np.int64)
    for hand, hand_size in zip(hands, sizes, strict=True):
        while len(short := np.flatnonzero(popcount(hand) < hand_size)):
            hand[short] |= 1 << spare[used[short], short]
            used[short] += 1
