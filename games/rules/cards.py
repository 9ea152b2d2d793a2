"""The pack. A card is its code: rank then suit, or X1 and X2 for the Jokers."""

from typing import Final, Literal, TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Suit: TypeAlias = Literal["S", "H", "D", "C"]

SUITS: Final[tuple[Suit, ...]] = ("S", "H", "D", "C")
JOKERS: Final[Cards] = ("X1", "X2")
RANKS: Final = range(1, 14)
RANK_NAMES: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_FACES: Final[dict[Card, tuple[int, Suit]]] = {
    name + suit: (rank, suit)
    for suit in SUITS
    for rank, name in zip(RANKS, RANK_NAMES, strict=True)
}


def pack(jokers: int) -> Cards:
    return (*_FACES, *JOKERS[:jokers])


def is_joker(card: Card) -> bool:
    return card in JOKERS


def rank_of(card: Card) -> int:
    """1 to 13, or 0 for a Joker."""
    return 0 if card in JOKERS else _FACES[card][0]


def suit_of(card: Card) -> Suit | None:
    return None if card in JOKERS else _FACES[card][1]


def without(cards: Cards, card: Card) -> Cards:
    return tuple(held for held in cards if held != card)
