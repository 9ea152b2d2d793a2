"""What each stream sends next. A feed holds only its place, and reads on when it is woken."""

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
    """With no place to resume from, it opens with the view and no events."""

    def __init__(self, game_id: UUID, account_id: UUID | None, after: int | None) -> None:
        self.topic = game_topic(game_id)
        self.behind = self.finished = False
        self._game_id, self._account_id, self._after = game_id, account_id, after

    async def read(self, hub: Hub, payload: object | None) -> bytes:
        if isinstance(payload, EventBatch) and payload.follows(self._after):
            batch = payload
        else:
            batch = await hub.read(self.topic, read_event_batch, self._game_id, self._after)
        is_news = batch.last_seq != self._after
        self._after, self.behind = batch.last_seq, batch.more
        self.finished = batch.match.outcome is not None and not batch.more
        if not is_news:
            return b""
        return sse_frame("update", batch.encoded_for(batch.viewer(self._account_id)), self._after)


def _read_account(
    account_id: UUID, after: int
) -> tuple[list[NotificationView], dict[tuple[UUID, int], NotificationView]]:
    # Moves first, so that a game's `your_move` never comes ahead of its `game_started`.
    moves_due = live_turn_notifications(account_id)
    rows = Notification.objects.filter(account=account_id, number__gt=after).order_by("number")
    return [notification_view(row) for row in rows[:_BATCH_SIZE]], moves_due


class AccountFeed:
    """A live `your_move` is read off the games themselves, so none that still holds is missed."""

    def __init__(self, account_id: UUID, after: int) -> None:
        self.topic = account_topic(account_id)
        self.behind = self.finished = False
        self._account_id, self._after = account_id, after
        self._told: set[tuple[UUID, int]] = set()

    async def read(self, hub: Hub, payload: object | None) -> bytes:
        stored, moves_due = await hub.read(self.topic, _read_account, self._account_id, self._after)
        self._after = max((news.id for news in stored if news.id), default=self._after)
        self.behind = len(stored) == _BATCH_SIZE
        moves = []
        if not self.behind:
            moves = [news for prompt, news in moves_due.items() if prompt not in self._told]
            self._told = set(moves_due)
        return b"".join(sse_frame("notification", news, news.id) for news in (*stored, *moves))
