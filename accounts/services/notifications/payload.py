"""A notification's JSON form, for lists, streams and webhooks, and the topic it is published on."""

from typing import cast
from uuid import UUID

import msgspec

from accounts.models import Notification, NotificationType
from dobon_project.core.timestamps import Timestamp, timestamp


class NotificationView(msgspec.Struct, frozen=True):
    """A notification. `id` rises by one for each of an account's notifications. It is null for a
    live game's `your_move`, which is not stored and which only the stream carries."""

    id: int | None
    at: Timestamp
    type: NotificationType
    game: UUID


def account_topic(account_id: UUID) -> str:
    """Return the topic that wakes an account's notification streams."""
    return f"account:{account_id}"


def notification_view(row: Notification) -> NotificationView:
    kind = cast(NotificationType, row.type)
    return NotificationView(row.number, timestamp(row.at), kind, row.game)
