"""Helpers for text that a client typed."""

import unicodedata


def normalize_text(text: str) -> str:
    """Strip surrounding spaces, and convert full-width letters and digits to ASCII."""
    return unicodedata.normalize("NFKC", text).strip()


def excerpt(text: str) -> str:
    """Return the start of a client's text, safe to quote in an error message."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:60])
    return shown if len(text) <= 60 else shown + "…"
