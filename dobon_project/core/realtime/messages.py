"""The text that carries announcements between processes.

A message is words separated by spaces: the sender's name, if any, and then topics, each followed by
its version if it has one. For example, `from:9c1e-41 game:7f… 12 account:3b…`.
"""

import os
import secrets
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import Final

TOPICS_PER_MESSAGE: Final = 100  # a NOTIFY holds at most 8000 bytes

# Processes on different hosts can share a process id, and forked ones share this value.
_RANDOM: Final = secrets.token_hex(8)


def encode(versions: Mapping[str, int | None]) -> Iterator[str]:
    words = (name if version is None else f"{name} {version}" for name, version in versions.items())
    while some := " ".join(islice(words, TOPICS_PER_MESSAGE)):
        yield f"{_signature()} {some}"


def decode(message: str) -> list[tuple[str, int | None]]:
    """Return the topics and their versions, or nothing if this process sent the message."""
    if message.startswith(f"{_signature()} "):
        return []
    return [
        (word, int(following) if following.isdecimal() else None)
        for word, following in pairwise([*message.split(), ""])
        if not (word.isdecimal() or word.startswith("from:"))
    ]


def _signature() -> str:
    return f"from:{_RANDOM}-{os.getpid()}"
