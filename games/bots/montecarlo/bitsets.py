"""Bitsets: sets of small numbers, each set stored as the bits of one 64-bit integer.

Bit `n` is 1 when `n` is in the set, so {0, 2, 3} is 0b1101. `a & b` is an intersection, `a | b` is
a union, and `a ^ (1 << n)` removes the member `n`. This package has two kinds of bitset:

- A set of cards, such as a hand. The members are indexes into `RuleTables.cards`, 0 to 53.
- A set of values, such as a hand's waits. The members are the values: 1 to 13, and 26.

Each function here takes an array of bitsets and works on all of them at once.
"""

from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

IntArray: TypeAlias = NDArray[np.int64]
BoolArray: TypeAlias = NDArray[np.bool_]
FloatArray: TypeAlias = NDArray[np.float64]

# The position of a bit, 0 to 63, fits in six bits. A card's index is such a position, so it can be
# packed below a sort key, as `(key << INDEX_BITS) | card`, and read back with `& INDEX_MASK`.
INDEX_BITS: Final = 6
INDEX_MASK: Final = (1 << INDEX_BITS) - 1


def has_bit(bitsets: IntArray, bits: IntArray | int) -> BoolArray:
    found: BoolArray = ((bitsets >> bits) & 1) != 0
    return found


def popcount(bitsets: IntArray) -> IntArray:
    """The number of members of each bitset."""
    return np.bitwise_count(bitsets).astype(np.int64)


def set_bits(bitsets: IntArray) -> tuple[IntArray, IntArray]:
    """Every member of every bitset, as two parallel arrays: which bitset, and which member.

    For [0b101, 0b010] the result is ([0, 0, 1], [0, 2, 1]).
    """
    bits = np.unpackbits(np.ascontiguousarray(bitsets, "<i8").view(np.uint8), bitorder="little")
    offsets = bits.view(np.bool_).nonzero()[0]
    return offsets >> INDEX_BITS, offsets & INDEX_MASK
