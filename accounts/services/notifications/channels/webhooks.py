"""The webhook channel: queueing, sending and retrying their deliveries."""

import time
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Final
from uuid import UUID

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import Account, Delivery, Grant, Notification, Webhook
from accounts.services.notifications.payload import notification_views
from dobon_project.core.db.connections import release_connection
from dobon_project.core.db.locks import advisory_xact_lock
from dobon_project.core.db.statement import Statement
from dobon_project.core.shutdown import stopping
from dobon_project.core.timestamps import timestamp

from . import webhook_http
from .guarded_http import Attempt
from .webhook_retries import RETRY_DELAYS, pause_after, retry_delay

DISABLE_AFTER: Final = timedelta(days=2)  # less than the sum of RETRY_DELAYS

_TIME_SLICE_SECONDS: Final = 5  # after this long, a busy webhook makes way for the others
_MAX_CONCURRENT: Final = 28  # the outbox worker has 35 threads, and its periodic tasks take 7
_MAX_CONCURRENT_FAILING: Final = 8
_CLAIM_LIFETIME: Final = timedelta(minutes=1)

# The stored body has only the fields that name nobody: `_body_of` adds the rest. The lock skips a
# webhook that is being deleted.
_INSERT_DELIVERIES: Final = """
    INSERT INTO accounts_delivery (id, webhook_id, recipient, number, body, attempts, due_at)
    SELECT gen_random_uuid(), webhook.id, notification.account_id, number, row_to_json(body)::text,
        0, greatest(notification.at, webhook.paused_until)
    FROM notification JOIN accounts_webhook webhook ON {receives},
    LATERAL (SELECT number AS id, :delivery_timestamp::text AS at, type, game) body
    WHERE webhook.active AND notification.type = ANY(webhook.types)
    FOR KEY SHARE OF webhook
"""
_IS_THE_ACCOUNTS: Final = "webhook.account_id = notification.account_id AND webhook.app_id IS NULL"
_IS_A_NOTIFIED_APPS: Final = """webhook.app_id = ANY(ARRAY(
    SELECT app_id FROM accounts_grant WHERE account_id = notification.account_id
    AND 'notify' = ANY(scopes) AND expires_at > notification.at
))"""
_QUEUE_DELIVERIES: Final = f"""
deliveries AS ({_INSERT_DELIVERIES.format(receives=_IS_THE_ACCOUNTS)}),
app_deliveries AS ({_INSERT_DELIVERIES.format(receives=_IS_A_NOTIFIED_APPS)})
"""


def queue_notifications(statement: Statement, at: datetime) -> None:
    """Queue a delivery of each notification to its account's and its apps' webhooks."""
    statement.add(_QUEUE_DELIVERIES, delivery_timestamp=timestamp(at))


def erase(account: Account) -> None:
    # Each webhook is locked before its deliveries, in the same order as by the delivering worker.
    for webhook in account.webhooks.select_for_update():
        webhook.delete()


@transaction.atomic
def claim_due_webhooks() -> list[UUID]:
    """Mark some webhooks that have deliveries due as busy, and return their ids.

    Slow receivers must not take every thread. So an account has only one busy webhook at a time,
    working webhooks go before failing ones, and only a few failing ones are busy at once.
    """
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
    """Send a claimed webhook's due deliveries, and then release the claim.

    Sending stops at the first failure, or when the time slice ends. No database connection is held
    while a receiver is called.
    """
    slice_ends_at = time.monotonic() + _TIME_SLICE_SECONDS
    queued = Delivery.objects.filter(webhook=webhook_id).select_related("webhook")
    while (
        delivery := queued.filter(due_at__lte=timezone.now()).order_by("due_at", "number").first()
    ):
        if not _is_still_allowed(delivery):
            delivery.delete()
            continue
        body = _body_of(delivery)
        release_connection()
        attempt = webhook_http.post_webhook(
            url=delivery.webhook.url,
            secret=delivery.webhook.secret,
            message_id=f"msg_{delivery.id.hex}",
            body=body,
            allowed=settings.WEBHOOK_NETWORKS,
        )
        _record_attempt(delivery, attempt, timezone.now())
        if attempt.failure or time.monotonic() > slice_ends_at or stopping.is_set():
            break
    Webhook.objects.filter(id=webhook_id).update(busy_until=None)


def _is_still_allowed(delivery: Delivery) -> bool:
    """An app is sent nothing about a player who has disconnected it since."""
    app_id, now = delivery.webhook.app_id, timezone.now()
    if not (app_id and delivery.recipient):
        return True
    grants = Grant.objects.filter(app=app_id, account=delivery.recipient, expires_at__gt=now)
    return grants.filter(scopes__contains=["notify"]).exists()


def _body_of(delivery: Delivery) -> str:
    """Return the whole notification with its players' current names, or a test's stored body."""
    own = Notification.objects.filter(account=delivery.recipient or delivery.webhook.account_id)
    views = notification_views(own.filter(number=delivery.number)) if delivery.number else []
    return msgspec.json.encode(views[0]).decode() if views else delivery.body


@transaction.atomic
def _record_attempt(delivery: Delivery, attempt: Attempt, now: datetime) -> None:
    """Save an attempt's result on the webhook, and reschedule or delete the delivery."""
    webhook = Webhook.objects.select_for_update(no_key=True).filter(id=delivery.webhook_id).first()
    if webhook is None:  # deleted during the attempt
        return
    webhook.last_attempt_at, webhook.last_status = now, attempt.status
    webhook.last_error = attempt.failure or ""
    if not attempt.failure:
        webhook.failing_since, webhook.active = None, True
    elif delivery.number:
        # A failed test does not count: with no retries, it cannot show that a failure has lasted.
        webhook.failing_since = webhook.failing_since or now
        failed_too_long = now - webhook.failing_since >= DISABLE_AFTER
        webhook.active &= not (failed_too_long or attempt.status == HTTPStatus.GONE)
    _update_pause(webhook, attempt, now)
    webhook.save()

    this_delivery = webhook.deliveries.filter(id=delivery.id)
    if not webhook.active:
        webhook.deliveries.all().delete()
    elif attempt.failure and delivery.number and delivery.attempts < len(RETRY_DELAYS):
        retry_at = now + retry_delay(delivery.attempts)
        this_delivery.update(
            attempts=delivery.attempts + 1, due_at=max(retry_at, webhook.paused_until or now)
        )
    else:
        this_delivery.delete()


def _update_pause(webhook: Webhook, attempt: Attempt, now: datetime) -> None:
    """Hold back all of a webhook's notifications if its receiver asks for that.

    A test message is not held back, and ends the pause if it is delivered.
    """
    notifications = webhook.deliveries.exclude(number=None)
    if pause := pause_after(attempt, now):
        webhook.paused_until = now + pause
        notifications.filter(due_at__lt=webhook.paused_until).update(due_at=webhook.paused_until)
    elif webhook.paused_until and not attempt.failure:
        notifications.filter(due_at=webhook.paused_until).update(due_at=now)
        webhook.paused_until = None
