"""A set of cards, or of values, as the bits of one integer."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]


def has(masks: Ints, bits: Ints | int) -> Flags:
    held: Flags = masks >> bits & 1 != 0
    return held


def size(masks: Ints) -> Ints:
    return np.bitwise_count(masks).astype(np.int64)


def members(masks: Ints) -> tuple[Ints, Ints]:
    """Every bit that is set: which of the masks it is in, and its place there."""
    bits = np.unpackbits(np.ascontiguousarray(masks, "<i8").view(np.uint8), bitorder="little")
    places = bits.view(np.bool_).nonzero()[0]
    return places >> 6, places & 63
