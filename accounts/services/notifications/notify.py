"""Creating notifications, and handing them to every channel."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Final
from uuid import UUID

from accounts.models import NotificationType
from accounts.services.sql import INSERT_NOTIFICATIONS
from dobon_project.core.db.prepared import as_json
from dobon_project.core.db.statement import Statement

from .channels import email, webhooks

# Each channel queues what it will send for the new notifications.
# To add one, see `channels/__init__.py`.
CHANNELS: Final = (webhooks.queue_notifications, email.queue_notifications)


def add_notifications(
    statement: Statement,
    recipients: Sequence[tuple[UUID, NotificationType]],
    *,
    game: UUID,
    at: datetime,
) -> None:
    """Have the statement notify each active recipient, and queue that on each channel.

    The statement must lock the recipients' accounts. Once it has committed, the caller announces
    their `account_topic`, which wakes their streams.
    """
    if not recipients:
        return
    rows, counts = [], Counter[UUID]()
    for account_id, kind in recipients:
        counts[account_id] += 1
        rows.append({"account_id": account_id, "place": counts[account_id], "type": kind})
    statement.add(
        INSERT_NOTIFICATIONS, notifications=as_json(rows), notified_of=game, notified_at=at
    )
    for queue_for_channel in CHANNELS:
        queue_for_channel(statement, at)
