"""Converts a match to and from plain data, so that loading a game need not replay its log."""

from typing import Any, Final

import msgspec

from .setup import Setup
from .state import Match

# Raise this number when the fields of Match, Round or Seat change. A snapshot with another number
# is rebuilt from the log when it is read.
SNAPSHOT_VERSION: Final = 1


def to_snapshot(match: Match) -> dict[str, Any]:
    """The match as JSON-ready data, without its setup and rules, which are stored separately."""
    data: dict[str, Any] = msgspec.to_builtins(match)
    del data["setup"]
    if data["round"]:
        del data["round"]["rules"]
    return data


def from_snapshot(setup: Setup, data: dict[str, Any]) -> Match:
    round = data["round"] and {**data["round"], "rules": setup.rules}
    return msgspec.convert({**data, "setup": setup, "round": round}, Match)
