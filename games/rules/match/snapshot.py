"""A match as plain data, so that a move need not replay the log."""

from typing import Any, Final

import msgspec

from .setup import Setup
from .state import Match

# Raise it when Match changes shape. An older snapshot is then rebuilt from the log when read.
SNAPSHOT_VERSION: Final = 1


def to_snapshot(match: Match) -> dict[str, Any]:
    """Leaves out the setup, which never changes and is stored once."""
    data: dict[str, Any] = msgspec.to_builtins(match)
    del data["setup"]
    if data["round"]:
        del data["round"]["rules"]
    return data


def from_snapshot(setup: Setup, data: dict[str, Any]) -> Match:
    round = data["round"] and {**data["round"], "rules": setup.rules}
    return msgspec.convert({**data, "setup": setup, "round": round}, Match)
