"""A set of cards, or of values, as the bits of one integer."""

from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

IntArray: TypeAlias = NDArray[np.int64]
BoolArray: TypeAlias = NDArray[np.bool_]

INDEX_BITS: Final = 6
INDEX_MASK: Final = (1 << INDEX_BITS) - 1


def has_bit(bitsets: IntArray, bits: IntArray | int) -> BoolArray:
    found: BoolArray = ((bitsets >> bits) & 1) != 0
    return found


def popcount(bitsets: IntArray) -> IntArray:
    return np.bitwise_count(bitsets).astype(np.int64)


def set_bits(bitsets: IntArray) -> tuple[IntArray, IntArray]:
    """Every bit that is set: which of the masks it is in, and its place there."""
    bits = np.unpackbits(np.ascontiguousarray(bitsets, "<i8").view(np.uint8), bitorder="little")
    offsets = bits.view(np.bool_).nonzero()[0]
    return offsets >> INDEX_BITS, offsets & INDEX_MASK
