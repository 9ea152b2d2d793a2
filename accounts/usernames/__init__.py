"""Which strings are usernames, and when two usernames are the same or look the same."""

from .forms import MAX_LENGTH, displayed, folded, generate, is_generated, skeleton
from .reserved import validate_not_reserved
from .spelling import validate_spelling

__all__ = [
    "MAX_LENGTH",
    "displayed",
    "folded",
    "generate",
    "is_generated",
    "skeleton",
    "validate_not_reserved",
    "validate_spelling",
]
