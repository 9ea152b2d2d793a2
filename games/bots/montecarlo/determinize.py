"""Whole deals that fit what a seat has seen, each about as often as it is likely."""

from typing import Final, NamedTuple

import numpy as np
from numpy.random import Generator

from games.rules.projection.types import Position

from .bitsets import Ints, has, members, size
from .hand_sampling import WeightedHands, sample_hands
from .observations import observe_hands
from .tables import RuleTables

HANDS_SAMPLED: Final = 18_000  # shared among the other seats
_REDEALS: Final = 6


class Deals(NamedTuple):
    """Where every card is. `hands` are masks, by seat; `stock` is cards, from the top."""

    hands: Ints
    stock: Ints


def sample_deals(tables: RuleTables, position: Position, count: int, rng: Generator) -> Deals:
    seen = tables.mask((*position.hand, *position.round.discards))
    _, unseen = members(np.array([tables.mask(tables.cards) ^ seen]))
    observations, sizes = observe_hands(tables, position), position.cards
    hands, taken = np.zeros((len(sizes), count), np.int64), np.zeros(count, np.int64)
    hands[position.seat] = tables.mask(position.hand)
    # Small hands choose first: most is known of them, and most depends on them.
    others = sorted(set(range(len(sizes))) - {position.seat}, key=sizes.__getitem__)
    for seat in others:
        likely = sample_hands(tables, observations[seat], unseen, HANDS_SAMPLED // len(others), rng)
        hands[seat] = _pick_disjoint(likely, taken, rng)
        taken |= hands[seat]
    rest = _shuffled(unseen, taken, rng)
    stock, spare = np.split(rest, [position.round.stock])
    _top_up(hands, sizes, spare)
    if tables.rules.empty_stock == "reshuffle":
        under = np.array([tables.index[card] for card in position.round.discards[:-1]], np.int64)
        stock = np.vstack([stock, _shuffled(under, taken, rng)])
    return Deals(hands, stock)


def _pick_disjoint(likely: WeightedHands, taken: Ints, rng: Generator) -> Ints:
    """Hands without the cards that are taken. One that keeps clashing is left short."""
    hands = likely.pick(len(taken), rng)
    for _ in range(_REDEALS):
        clashing = np.flatnonzero(hands & taken)
        hands[clashing] = likely.pick(len(clashing), rng)
    return hands & ~taken


def _shuffled(cards: Ints, last: Ints, rng: Generator) -> Ints:
    """For each deal the cards in a random order, but with those of `last` at the end."""
    keys = rng.integers(1 << 24, size=(len(last), len(cards)), dtype=np.int32) << 6
    keys |= has(last[:, None], cards).astype(np.int32) << 30 | cards.astype(np.int32)
    return (np.sort(keys) & 63).T.astype(np.int64)


def _top_up(hands: Ints, sizes: tuple[int, ...], spare: Ints) -> None:
    used = np.zeros(hands.shape[1], np.int64)
    for hand, full in zip(hands, sizes, strict=True):
        while len(short := np.flatnonzero(size(hand) < full)):
            hand[short] |= 1 << spare[used[short], short]
            used[short] += 1
