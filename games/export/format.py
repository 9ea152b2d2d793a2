"""The structure of an export file."""

from typing import Annotated, Final, Literal
from uuid import UUID

import msgspec

from games.rules.events import Event
from games.rules.match.actions import Action, Actor, Entry
from games.rules.match.setup import Setup
from games.rules.projection.types import Player
from games.rules.timestamps import Timestamp, timestamp

FORMAT: Final = "dobon-game"
VERSION: Final = 1


class LogEntry(msgspec.Struct, frozen=True):
    """An accepted action, who took it, and the events it caused with nothing hidden."""

    at: Timestamp
    by: Actor
    action: Action
    events: tuple[Event, ...]

    @classmethod
    def of(cls, entry: Entry) -> "LogEntry":
        return cls(timestamp(entry.at), entry.by, entry.action, entry.events)


class Export(msgspec.Struct, frozen=True, kw_only=True):
    """A finished game's whole record. `players` names the accounts that the log refers to."""

    format: Literal["dobon-game"] = FORMAT
    version: Annotated[int, msgspec.Meta(ge=1)] = VERSION
    id: UUID
    name: str | None = None
    ranked: bool
    setup: Setup
    players: tuple[Player, ...]
    log: tuple[LogEntry, ...]
