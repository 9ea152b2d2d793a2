"""A deterministic shuffle, which anyone can verify once the round's seed is published."""

from collections.abc import Iterable
from hashlib import sha256

from games.rules.cards import Card, Cards, pack


def commitment(seed: str) -> str:
    """The seed's hash. It is published at the deal, to prove later that the seed did not change."""
    return _digest(seed)


def shuffled_deck(seed: str, jokers: int, stacked: Cards = ()) -> Cards:
    """The deck, top first: a practice game's `stacked` cards, then the rest by hash."""
    return stacked + _by_hash(seed, (card for card in pack(jokers) if card not in stacked))


def reshuffled(seed: str, nth: int, discards: Cards) -> Cards:
    """The new stock, top first, that the round's `nth` reshuffle makes from `discards`."""
    return _by_hash(f"{seed}:{nth}", discards)


def _by_hash(salt: str, cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: _digest(f"{salt}:{card}")))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
