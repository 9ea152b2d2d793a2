"""Text as people type it."""

import unicodedata


def normalize_text(text: str) -> str:
    """Without surrounding spaces, and with full-width letters and digits made ordinary."""
    return unicodedata.normalize("NFKC", text).strip()


def excerpt(text: str) -> str:
    """Enough of a client's text to recognise in an error, and safe to encode."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:60])
    return shown if len(text) <= 60 else shown + "…"
