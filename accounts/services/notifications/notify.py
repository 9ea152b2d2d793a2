from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final, cast
from uuid import UUID

import msgspec

from accounts.models import Delivery, Notification, NotificationType, Webhook
from accounts.services.locks import lock_accounts
from accounts.services.sql import SET_NOTIFIED
from dobon_project.core.db import prepared
from dobon_project.core.realtime.publish import announce
from dobon_project.core.timestamps import Timestamp, timestamp

from .channels.email import queue_letters

# Time for other games' news to join the same message, or for the player to move unasked.
MAIL_DELAY: Final = timedelta(minutes=10)


class NotificationView(msgspec.Struct, frozen=True):
    """`id` rises by one for each of an account's notifications. It is null for a live game's
    `your_move`, which is not stored and which only the stream carries."""

    id: int | None
    at: Timestamp
    type: NotificationType
    game: UUID


def account_topic(account_id: UUID) -> str:
    return f"account:{account_id}"


def view_of(row: Notification) -> NotificationView:
    kind = cast(NotificationType, row.type)
    return NotificationView(row.number, timestamp(row.at), kind, row.game)


def notify(news: Sequence[tuple[UUID, NotificationType]], *, game: UUID, at: datetime) -> None:
    """Tell each account its news, inside the caller's transaction. It locks those accounts, so
    any that the caller has locked already must include them all."""
    if not news:
        return
    accounts = {a.id: a for a in lock_accounts(account for account, _ in news) if a.is_active}
    rows = []
    for account_id, kind in news:
        if account := accounts.get(account_id):
            account.notified += 1
            rows.append(
                Notification(account=account, number=account.notified, at=at, type=kind, game=game)
            )
    latest = {account.id: account.notified for account in accounts.values()}
    prepared.run(SET_NOTIFIED, list(latest), prepared.as_json(latest))
    prepared.insert(rows)
    webhooks = list(Webhook.objects.filter(account__in=accounts, active=True))
    Delivery.objects.bulk_create(
        Delivery(webhook=webhook, number=row.number, body=_body(row), due_at=at)
        for row in rows
        for webhook in webhooks
        if webhook.account_id == row.account_id and row.type in webhook.types
    )
    moves = (row.account for row in rows if row.type in ("your_move", "deadline_near"))
    queue_letters("news", {a for a in moves if a.email_notifications}, delay=MAIL_DELAY)
    announce(*map(account_topic, accounts))


def _body(row: Notification) -> str:
    return msgspec.json.encode(view_of(row)).decode()
