"""An account's webhooks, and the delivery of what is queued for them."""

import time
from collections.abc import Sequence
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Final, Literal
from uuid import UUID

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import Account, Delivery, Notification, NotificationType, Webhook
from accounts.problems import NO_SUCH_WEBHOOK, TOO_MANY_WEBHOOKS
from accounts.services.locks import lock_account
from accounts.services.notifications.payload import notification_view
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.connections import release_connection
from dobon_project.core.db.locks import advisory_xact_lock
from dobon_project.core.shutdown import stopping
from dobon_project.core.timestamps import Timestamp, timestamp

from . import webhook_http

MAX_WEBHOOKS: Final = 5
RETRY_DELAYS: Final = tuple(
    timedelta(seconds=seconds)
    for seconds in (5, 60, 300, 1800, 7200, 18_000, 36_000, 86_400, 86_400)
)
DISABLE_AFTER: Final = timedelta(days=2)  # less than the whole back-off

_TIME_SLICE_SECONDS: Final = 5  # then a busy webhook makes way for the others
_MAX_CONCURRENT: Final = 28  # of the outbox's 32 threads, which leaves some for mail
_MAX_CONCURRENT_FAILING: Final = 8
_CLAIM_LIFETIME: Final = timedelta(minutes=1)


class TestMessage(msgspec.Struct):
    """What "send a test" delivers."""

    id: None
    at: Timestamp
    type: Literal["test"]
    game: None


@transaction.atomic
def create_webhook(*, account: Account, url: str, types: Sequence[NotificationType]) -> Webhook:
    lock_account(account.id)
    if settings.THROTTLE and account.webhooks.count() >= MAX_WEBHOOKS:
        raise Problem(TOO_MANY_WEBHOOKS)
    return account.webhooks.create(url=url, types=types, secret=webhook_http.new_secret())


@transaction.atomic
def delete_webhook(*, account: Account, webhook_id: UUID) -> None:
    _lock_own_webhook(account, webhook_id).delete()


@transaction.atomic
def queue_test(*, account: Account, webhook_id: UUID) -> Webhook:
    """It is tried once. If it arrives, a webhook that was switched off is on again."""
    webhook, now = _lock_own_webhook(account, webhook_id), timezone.now()
    body = msgspec.json.encode(TestMessage(None, timestamp(now), "test", None)).decode()
    if not webhook.deliveries.filter(number=None).exists():
        webhook.deliveries.create(body=body, due_at=now)
    return webhook


def queue_notifications(notifications: Sequence[Notification]) -> None:
    """Queues a delivery of each notification to every webhook that subscribes to its type."""
    accounts = {notification.account_id for notification in notifications}
    webhooks = list(Webhook.objects.filter(account__in=accounts, active=True))
    Delivery.objects.bulk_create(
        Delivery(
            webhook=webhook,
            number=notification.number,
            body=msgspec.json.encode(notification_view(notification)).decode(),
            due_at=notification.at,
        )
        for notification in notifications
        for webhook in webhooks
        if webhook.account_id == notification.account_id and notification.type in webhook.types
    )


@transaction.atomic
def claim_due_webhooks() -> list[UUID]:
    """Choose whom to call next, so that slow receivers cannot take every thread: one webhook of
    an account at a time, those that work before those that fail, and few that fail at once."""
    advisory_xact_lock("webhooks")
    now = timezone.now()
    busy = list(Webhook.objects.filter(busy_until__gt=now))
    due = Webhook.objects.filter(id__in=Delivery.objects.filter(due_at__lte=now).values("webhook"))
    claimed = []
    for webhook in due.order_by("last_error", F("last_attempt_at").asc(nulls_first=True)):
        failing = sum(bool(other.last_error) for other in busy)
        if len(busy) >= _MAX_CONCURRENT or (
            webhook.last_error and failing >= _MAX_CONCURRENT_FAILING
        ):
            break
        if all(other.account_id != webhook.account_id for other in busy):
            busy.append(webhook)
            claimed.append(webhook.id)
    Webhook.objects.filter(id__in=claimed).update(busy_until=now + _CLAIM_LIFETIME)
    return claimed


def deliver_due(webhook_id: UUID) -> None:
    """No connection is held while a receiver is called."""
    slice_ends_at = time.monotonic() + _TIME_SLICE_SECONDS
    queued = Delivery.objects.filter(webhook=webhook_id).select_related("webhook")
    while (
        delivery := queued.filter(due_at__lte=timezone.now()).order_by("due_at", "number").first()
    ):
        release_connection()
        attempt = webhook_http.post_webhook(
            url=delivery.webhook.url,
            secret=delivery.webhook.secret,
            message_id=f"msg_{delivery.id.hex}",
            body=delivery.body,
            allowed=settings.WEBHOOK_NETWORKS,
        )
        _record_attempt(delivery, attempt, timezone.now())
        if attempt.failure or time.monotonic() > slice_ends_at or stopping.is_set():
            break
    Webhook.objects.filter(id=webhook_id).update(busy_until=None)


@transaction.atomic
def _record_attempt(delivery: Delivery, attempt: webhook_http.Attempt, now: datetime) -> None:
    webhook = Webhook.objects.select_for_update(no_key=True).filter(id=delivery.webhook_id).first()
    if webhook is None:  # deleted during the attempt
        return
    webhook.last_attempt_at, webhook.last_status = now, attempt.status
    webhook.last_error = attempt.failure or ""
    if not attempt.failure:
        webhook.failing_since, webhook.active = None, True
    elif delivery.number:  # a test is not retried, so its failure says nothing of the days after
        webhook.failing_since = webhook.failing_since or now
        failed_too_long = now - webhook.failing_since >= DISABLE_AFTER
        webhook.active &= not (failed_too_long or attempt.status == HTTPStatus.GONE)
    webhook.save()

    this_delivery = webhook.deliveries.filter(id=delivery.id)
    if not webhook.active:
        webhook.deliveries.all().delete()
    elif attempt.failure and delivery.number and delivery.attempts < len(RETRY_DELAYS):
        this_delivery.update(
            attempts=delivery.attempts + 1, due_at=now + RETRY_DELAYS[delivery.attempts]
        )
    else:
        this_delivery.delete()


def _lock_own_webhook(account: Account, webhook_id: UUID) -> Webhook:
    """Locks the account, as `notify` does, so that nothing is queued for a deleted webhook."""
    webhooks = lock_account(account.id).webhooks.select_for_update(no_key=True)
    if webhook := webhooks.filter(id=webhook_id).first():
        return webhook
    raise Problem(NO_SUCH_WEBHOOK)
