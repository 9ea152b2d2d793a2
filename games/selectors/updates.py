"""Event batches: the updates that a game's streams and long polls send."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Final
from uuid import UUID

import msgspec

from dobon_project.core import timestamps
from games import models
from games.models import Game
from games.rules.events import Event
from games.rules.match.actions import Entry
from games.rules.match.state import Match
from games.rules.projection.build import add_private_view, event_seen_by, watcher_view
from games.rules.projection.types import GameMetadata, GameView, Update

MAX_EVENTS: Final = 200


@dataclass(frozen=True)
class EventBatch:
    """A game's current state, and up to `MAX_EVENTS` of its events after some `seq`.

    A batch holds every secret, so that all viewers can share it. Send only what `seen_by` or
    `encoded_for` returns. A `viewer` is a seat number, or None for a watcher.
    """

    match: Match
    metadata: GameMetadata
    now: datetime
    events: Sequence[Event]
    _encoded: dict[int | None, msgspec.Raw] = field(default_factory=dict, init=False)

    @cached_property
    def _watcher_view(self) -> GameView:
        return watcher_view(self.match, self.metadata, self.now)

    @property
    def last_seq(self) -> int:
        return self.events[-1].seq if self.events else self.match.seq

    @property
    def more(self) -> bool:
        """Whether the game has further events after this batch."""
        return self.last_seq < self.match.seq

    def starts_after(self, seq: int | None) -> bool:
        """Whether the batch's first event is the one straight after `seq`."""
        return bool(self.events) and self.events[0].seq - 1 == seq

    def viewer(self, account_id: UUID | None) -> int | None:
        return self.match.seat_number_of(account_id)

    def seen_by(self, viewer: int | None) -> Update:
        events = tuple(event_seen_by(event, viewer) for event in self.events)
        return Update(events, add_private_view(self._watcher_view, self.match, viewer), self.more)

    def encoded_for(self, viewer: int | None) -> msgspec.Raw:
        """`seen_by(viewer)` as JSON, encoded only once however many streams the viewer has."""
        if viewer not in self._encoded:
            self._encoded[viewer] = msgspec.Raw(msgspec.json.encode(self.seen_by(viewer)))
        return self._encoded[viewer]


def batch_from_entries(game: Game, entries: Sequence[Entry]) -> EventBatch | None:
    """Build the batch for entries that have just been saved, without reading them back.

    Returns None if there are too many events for one batch.
    """
    events = [event for entry in entries for event in entry.events]
    if len(events) > MAX_EVENTS:
        return None
    return EventBatch(game.match, game.metadata(game.prefetched_players), timestamps.now(), events)


def has_events_after(game_id: UUID, seq: int) -> bool:
    return models.Move.objects.filter(game=game_id, last_seq__gt=seq).exists()


def game_topic(game_id: UUID) -> str:
    """The topic that is published whenever the game has new events."""
    return f"game:{game_id}"
