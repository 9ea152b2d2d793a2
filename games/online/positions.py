"""Builds the `Position` that the arena would give a strategy, from the API's views and events."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final, TypeAlias

import msgspec

from games.rules import events
from games.rules.moves import REACH, Move
from games.rules.projection.types import Position, RoundDealtView, SeenEvent

from .client.api import Json

# The events that the arena has before a round's end. It has none about prompts, clocks or seats.
_ArenaEvent: TypeAlias = (
    RoundDealtView
    | events.CardPlayed
    | events.CardsDrawn
    | events.TurnPassed
    | events.ReachDeclared
    | events.ReachLapsed
    | events.WindowAnswered
    | events.WindowClosed
)
_UNSTAMPED: Final = {"seq": 0, "at": ""}


class RoundEvents:
    """The events of a game's latest round. `seq` is that of the last event that was read."""

    def __init__(self) -> None:
        self.seq = 0
        self.events: list[SeenEvent] = []

    def read(self, batch: Iterable[Json]) -> None:
        for event in batch:
            self.seq = event["seq"]
            if event["type"] == "round_dealt":
                self.events.clear()
            with suppress(msgspec.ValidationError):  # the arena has no such event
                self.events.append(msgspec.convert(event | _UNSTAMPED, _ArenaEvent))


def legal_moves(view: Json) -> dict[Move, Json]:
    """The answers to the open prompt that this release knows, each with the body that makes it."""
    moves: dict[Move, Json] = {}
    for body in view["you"]["legal"]:
        with suppress(msgspec.ValidationError):
            moves.setdefault(msgspec.convert(body, Move), body)
    moves.pop(REACH, None)  # a standing order declares it, as the arena does
    return moves


def position_from(view: Json, round: RoundEvents) -> Position:
    """Raises `msgspec.ValidationError` if a newer server sent a rule or a prompt unknown here."""
    fields = {
        "rules": view["rules"],
        "seat": view["you"]["seat"],
        "hand": view["you"]["hand"],
        "legal": list(legal_moves(view)),
        "phase": view["prompt"]["kind"],
        "round": view["round"],
        "cards": [seat["cards"] for seat in view["seats"]],
        "reach": [seat["seat"] for seat in view["seats"] if seat["reach"]],
        "events": round.events,
    }
    return msgspec.convert(fields, Position)
