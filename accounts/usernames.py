"""Which strings are valid usernames, and when two usernames count as the same."""

import secrets
import unicodedata
from typing import Final

from dobon_project.core.api.text import nfkc

MIN_LENGTH: Final = 2
MAX_LENGTH: Final = 30

# Words in the Unicode names of invisible characters, which would let one name pass for another.
_INVISIBLE: Final = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")


def is_username(name: str) -> bool:
    return (
        MIN_LENGTH <= len(name) <= MAX_LENGTH
        and all(map(_is_allowed, name))
        and not unicodedata.category(name[0]).startswith("M")
    )


def folded(name: str) -> str:
    """Return the form in which usernames are compared, without regard to case or width."""
    return nfkc(nfkc(name).casefold())


def generate(prefix: str) -> str:
    return f"{prefix}-{secrets.token_hex(6)}"


def _is_allowed(char: str) -> bool:
    if any(word in unicodedata.name(char, "") for word in _INVISIBLE):
        return False
    # Many scripts write their vowels as combining marks.
    return char.isalpha() or char in "_-" or unicodedata.category(char) in ("Nd", "Mn", "Mc")
