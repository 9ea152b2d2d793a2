"""Cards. A card is a string: its rank then its suit, such as 10H, or X1 and X2 for the Jokers."""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Suit: TypeAlias = Literal["S", "H", "D", "C"]

SUITS: Final[tuple[Suit, ...]] = ("S", "H", "D", "C")
JOKERS: Final[Cards] = ("X1", "X2")
RANKS: Final = range(1, 14)
RANK_NAMES: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_FACES: Final = [(name + s, rank, s) for s in SUITS for rank, name in enumerate(RANK_NAMES, 1)]
_RANKS: Final = {card: rank for card, rank, _ in _FACES} | dict.fromkeys(JOKERS, 0)
_SUITS: Final[dict[Card, Suit]] = {card: suit for card, _, suit in _FACES}

# These are bound look-ups rather than functions for speed: the rules call nothing else as often.
rank_of: Final[Callable[[Card], int]] = _RANKS.__getitem__  # 1 to 13, or 0 for a Joker
suit_of: Final[Callable[[Card], Suit | None]] = _SUITS.get
is_joker: Final[Callable[[Card], bool]] = frozenset(JOKERS).__contains__


def pack(jokers: int) -> Cards:
    return (*_SUITS, *JOKERS[:jokers])


def without(cards: Cards, card: Card) -> Cards:
    return tuple([held for held in cards if held != card])
