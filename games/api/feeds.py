"""What each stream sends next.

A feed stores only its cursor. When its topic is published, it reads on from there.
"""

from typing import Final
from uuid import UUID

from accounts.models import Notification
from accounts.services.notifications.payload import (
    NotificationView,
    account_topic,
    notification_view,
)
from dobon_project.core.realtime.deferred import sse_frame
from dobon_project.core.realtime.hub import Hub
from games.selectors.turns import live_turn_notifications
from games.selectors.updates import EventBatch, game_topic
from games.services.store.current import read_event_batch

_BATCH_SIZE: Final = 200


class GameFeed:
    """A game's updates for one client, after the `seq` in `after`.

    If `after` is None, the first update has the current view and no events.
    """

    def __init__(self, game_id: UUID, account_id: UUID | None, after: int | None) -> None:
        self.topic = game_topic(game_id)
        self.behind = self.finished = False
        self._game_id, self._account_id, self._after = game_id, account_id, after

    async def read(self, hub: Hub, payload: object | None) -> bytes:
        if isinstance(payload, EventBatch) and payload.starts_after(self._after):
            batch = payload
        else:
            batch = await hub.read(self.topic, read_event_batch, self._game_id, self._after)
        has_changed = batch.last_seq != self._after
        self._after, self.behind = batch.last_seq, batch.more
        self.finished = batch.match.outcome is not None and not batch.more
        if not has_changed:
            return b""
        return sse_frame("update", batch.encoded_for(batch.viewer(self._account_id)), self._after)


class AccountFeed:
    """An account's notifications for one client, after the notification number in `after`.

    A live game's `your_move` is not stored. It is derived from the games on each read, so a client
    gets every one that still applies, however long it was disconnected.
    """

    def __init__(self, account_id: UUID, after: int) -> None:
        self.topic = account_topic(account_id)
        self.behind = self.finished = False
        self._account_id, self._after = account_id, after
        self._sent_prompts: set[tuple[UUID, int]] = set()

    async def read(self, hub: Hub, payload: object | None) -> bytes:
        stored, live_turns = await hub.read(
            self.topic, _read_notifications, self._account_id, self._after
        )
        self._after = max((view.id for view in stored if view.id), default=self._after)
        self.behind = len(stored) == _BATCH_SIZE
        new_turns = []
        if not self.behind:
            new_turns = [
                view for prompt, view in live_turns.items() if prompt not in self._sent_prompts
            ]
            self._sent_prompts = set(live_turns)
        return b"".join(sse_frame("notification", view, view.id) for view in (*stored, *new_turns))


def _read_notifications(
    account_id: UUID, after: int
) -> tuple[list[NotificationView], dict[tuple[UUID, int], NotificationView]]:
    """The next stored notifications, and a `your_move` for each live game that is waiting."""
    # Turns are read first, so that a game's `your_move` is never sent before its `game_started`.
    live_turns = live_turn_notifications(account_id)
    rows = Notification.objects.filter(account=account_id, number__gt=after).order_by("number")
    return [notification_view(row) for row in rows[:_BATCH_SIZE]], live_turns
