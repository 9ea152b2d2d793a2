"""Helpers for text that a client typed."""

import unicodedata
from typing import Final

_LONGEST_WORD: Final = 200  # longer than any name, code, card or choice


def normalize_text(text: str) -> str:
    """Strip surrounding spaces, and convert full-width letters and digits to ASCII."""
    return nfkc(text.strip()).strip()


def nfkc(text: str) -> str:
    """Return the text in Unicode's form NFKC, or unchanged if it is too long to match anything.

    Sorting a run of combining marks takes quadratic time: two seconds for one request's body.
    """
    return text if len(text) > _LONGEST_WORD else unicodedata.normalize("NFKC", text)


def excerpt(text: str) -> str:
    """Return the start of a client's text, safe to quote in an error message."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:60])
    return shown if len(text) <= 60 else shown + "…"
