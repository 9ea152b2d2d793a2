"""Converts a match to and from plain data, so that loading a game need not replay its log."""

from typing import Any, Final

import msgspec

from .setup import Setup
from .state import Match

# Raise this number when the fields of Match, Round or Seat change. A snapshot with another number
# is rebuilt from the log each time that it is read, unless `upgrade_snapshot` can convert it.
SNAPSHOT_VERSION: Final = 4


def to_snapshot(match: Match) -> dict[str, Any]:
    """The match as JSON-ready data, without its setup and rules, which are stored separately."""
    data: dict[str, Any] = msgspec.to_builtins(match)
    del data["setup"]
    if data["round"]:
        del data["round"]["rules"]
    return data


def upgrade_snapshot(data: dict[str, Any], version: int) -> dict[str, Any] | None:
    """A stored snapshot in the current version, or None if only a replay can give that.

    A game that is over is never saved again, so without this it would be replayed on every read.
    """
    if version == 1:
        data, version = {**data, "ready": []}, 2
    if version == 2:
        data, version = {**data, "seats": [_with_turn_orders(seat) for seat in data["seats"]]}, 3
    if version == 3:
        data, version = {**data, "ending_seat": None}, 4
    return data if version == SNAPSHOT_VERSION else None


def from_snapshot(setup: Setup, data: dict[str, Any]) -> Match:
    round = data["round"] and {**data["round"], "rules": setup.rules}
    return msgspec.convert({**data, "setup": setup, "round": round}, Match)


def _with_turn_orders(seat: dict[str, Any]) -> dict[str, Any]:
    orders = {**seat["orders"], "forced": "ask", "next_turn": None}
    return {**seat, "orders": orders, "order_moves": [], "dropped_plan": None}
