"""The probability that a call is countered. Hands are counted, not sampled, so this is quick."""

from collections.abc import Iterator
from itertools import groupby
from math import comb

from games.rules.cards import RANKS, Cards, pack, rank_of
from games.rules.options import Rules
from games.rules.projection.types import Position
from games.rules.round.hands import JOKER_VALUE, makes, ordinary_waits, value_of


def counter_risk(position: Position) -> float:
    """The probability that the seat that played the table card could counter a call on it.

    It is the share of that seat's possible hands that make the card's value. A hand is possible if
    it has the right number of unseen cards, and agrees with whether the seat is in reach. Outside a
    claim window, or where there can be no counter, the risk is 0.
    """
    rules, round = position.rules, position.round
    if not rules.counter or position.phase != "claim" or round.played_by is None:
        return 0
    unseen = set(pack(rules.jokers)) - {*position.hand, *round.discards}
    in_order = sorted(unseen, key=lambda card: value_of(rules, card))
    ranks = [tuple(cards) for _, cards in groupby(in_order, rank_of)]
    size, in_reach = position.cards[round.played_by], round.played_by in position.reach
    # Hands of three or more cards that sum to a Joker are left out: they are too rare to matter.
    max_total = 2 * JOKER_VALUE if size <= 2 else RANKS[-1]
    countering = reaching = 0
    for hand, ways in _hands_by_ranks(rules, ranks, size, max_total):
        reaches = rules.reach and bool(ordinary_waits(rules, hand))
        reaching += ways * reaches
        if reaches == in_reach and value_of(rules, round.top) in makes(rules, hand):
            countering += ways
    return countering / max(1, reaching if in_reach else comb(len(unseen), size) - reaching)


def _hands_by_ranks(
    rules: Rules, ranks: list[Cards], size: int, max_total: int
) -> Iterator[tuple[Cards, int]]:
    """Yield each combination of `size` ranks whose values total at most `max_total`.

    Each comes as one example hand, and the number of hands that have those ranks. `ranks` holds the
    available cards, grouped by rank, lowest value first.
    """
    if size == 0:
        yield (), 1
        return
    for index, cards in enumerate(ranks):
        value = value_of(rules, cards[0])
        if value * size > max_total:
            return
        for count in range(1, min(size, len(cards)) + 1):
            for rest, ways in _hands_by_ranks(
                rules, ranks[index + 1 :], size - count, max_total - count * value
            ):
                yield cards[:count] + rest, ways * comb(len(cards), count)
