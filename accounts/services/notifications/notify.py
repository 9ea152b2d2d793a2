"""Creating notifications, and handing them to every channel."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final
from uuid import UUID

from accounts.models import Notification, NotificationType
from accounts.services.locks import lock_accounts
from accounts.services.sql import SET_NOTIFIED
from dobon_project.core.db import prepared
from dobon_project.core.realtime.publish import publish

from .channels import email, webhooks
from .payload import account_topic

# Each channel is given the new notifications, and queues what it will send.
# To add one, see `channels/__init__.py`.
CHANNELS: Final = (webhooks.queue_notifications, email.queue_notifications)


def notify(
    recipients: Sequence[tuple[UUID, NotificationType]], *, game: UUID, at: datetime
) -> None:
    """Store a notification for each active recipient, queue it on each channel, and wake streams.

    Call this inside a transaction. It locks the recipients' accounts, so to keep the lock order, a
    caller that has already locked any account must have locked all of the recipients.
    """
    if not recipients:
        return
    accounts = {a.id: a for a in lock_accounts(account for account, _ in recipients) if a.is_active}
    rows = []
    for account_id, kind in recipients:
        if account := accounts.get(account_id):
            account.notified += 1
            rows.append(
                Notification(account=account, number=account.notified, at=at, type=kind, game=game)
            )
    latest = {account.id: account.notified for account in accounts.values()}
    prepared.run(SET_NOTIFIED, list(latest), prepared.as_json(latest))
    prepared.insert(rows)
    for queue_for_channel in CHANNELS:
        queue_for_channel(rows)
    publish(*map(account_topic, accounts))
