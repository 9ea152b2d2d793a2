"""Helpers for text that a client typed."""

import unicodedata
from typing import Final, Literal

from precis_i18n import get_profile

_LONGEST_WORD: Final = 200  # longer than any name, code, card or choice
_USERNAME_PROFILE: Final = get_profile("UsernameCasePreserved")  # RFC 8265


def normalize_text(text: str) -> str:
    """Strip surrounding spaces, and convert full-width letters and digits to ASCII."""
    return nfkc(text.strip()).strip()


def fold_width(text: str) -> str:
    """Replace full-width and half-width characters by the usual ones, and change nothing else."""
    return _USERNAME_PROFILE.width_mapping_rule(text)


def nfkc(text: str) -> str:
    return normalize("NFKC", text)


def normalize(form: Literal["NFC", "NFD", "NFKC"], text: str) -> str:
    """Return the text in a Unicode normal form, or unchanged if it is too long to match anything.

    Sorting a run of combining marks takes quadratic time: two seconds for one request's body.
    """
    return text if len(text) > _LONGEST_WORD else unicodedata.normalize(form, text)


def excerpt(text: str) -> str:
    """Return the start of a client's text, safe to quote in an error message."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:60])
    return shown if len(text) <= 60 else shown + "…"
