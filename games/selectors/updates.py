"""What a stream or a poll is told next."""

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
from games.rules.match.clock import due_at, is_due
from games.rules.match.state import Match
from games.rules.projection.build import add_private_view, event_seen_by, spectator_view
from games.rules.projection.types import GameMetadata, GameView, Update

MAX_EVENTS: Final = 200


@dataclass(frozen=True)
class EventBatch:
    """A game as it stands, and its next events after some point, with nothing yet hidden."""

    match: Match
    metadata: GameMetadata
    now: datetime
    events: Sequence[Event]
    _encoded: dict[int | None, msgspec.Raw] = field(default_factory=dict, init=False)

    @cached_property
    def _spectator_view(self) -> GameView:
        return spectator_view(self.match, self.metadata, self.now)

    @property
    def last_seq(self) -> int:
        return self.events[-1].seq if self.events else self.match.seq

    @property
    def more(self) -> bool:
        return self.last_seq < self.match.seq

    def starts_after(self, seq: int | None) -> bool:
        return bool(self.events) and self.events[0].seq - 1 == seq

    def viewer(self, account_id: UUID | None) -> int | None:
        return self.match.seat_number_of(account_id)

    def seen_by(self, viewer: int | None) -> Update:
        events = tuple(event_seen_by(event, viewer) for event in self.events)
        return Update(events, add_private_view(self._spectator_view, self.match, viewer), self.more)

    def encoded_for(self, viewer: int | None) -> msgspec.Raw:
        """Once for each seat and once for all watchers, however many streams they have."""
        if viewer not in self._encoded:
            self._encoded[viewer] = msgspec.Raw(msgspec.json.encode(self.seen_by(viewer)))
        return self._encoded[viewer]


def batch_from_entries(game: Game, entries: Sequence[Entry]) -> EventBatch | None:
    """What reading the entries back would give, if that can be told without a query."""
    match, now = game.match, timestamps.now()
    events = [event for entry in entries for event in entry.events]
    has_all_names = all(seat.account in game.prefetched_players for seat in match.players)
    if not has_all_names or len(events) > MAX_EVENTS or is_due(due_at(match), now):
        return None
    return EventBatch(match, game.metadata(game.prefetched_players), now, events)


def has_events_after(game_id: UUID, seq: int) -> bool:
    return models.Move.objects.filter(game=game_id, last_seq__gt=seq).exists()


def game_topic(game_id: UUID) -> str:
    return f"game:{game_id}"
