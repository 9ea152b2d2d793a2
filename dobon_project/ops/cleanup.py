"""Deletes expired data. Games, their logs, their idempotency keys and scores never expire."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any, Final

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils import timezone

from accounts.models import (
    AuthorizationCode,
    DeviceCode,
    Grant,
    Notification,
    SignInAttempt,
    StreamTicket,
    Token,
)
from accounts.services.auth.revocation import end_grants
from accounts.services.auth.tokens import revoke
from dobon_project.core.db import batch_delete
from dobon_project.core.db.batch_delete import delete_all, delete_oldest, time_budget
from dobon_project.models import StoredReply
from games.services.maintenance.unused_guests import delete_unused_guests

NOTIFICATION_RETENTION: Final = timedelta(days=90)

logger = logging.getLogger(__name__)


def clean_up() -> dict[str, int]:
    """Delete what has expired, and return how many rows of each kind it deleted."""
    now, days = timezone.now(), settings.GUEST_DAYS
    removed = {
        "stream tickets": delete_all(StreamTicket.objects.filter(expires_at__lte=now)),
        "tokens": _end_expired(Token, revoke),
        "grants": _end_expired(Grant, end_grants),
        "codes": sum(
            delete_all(model.objects.filter(expires_at__lte=now))
            for model in (AuthorizationCode, DeviceCode, SignInAttempt)
        ),
        "stored replies": delete_all(StoredReply.objects.filter(expires_at__lte=now)),
        "admin sessions": delete_all(Session.objects.filter(expire_date__lte=now)),
        # Each account stores its latest notification's number, so deleting old ones reuses no
        # number.
        "notifications": delete_oldest(
            Notification.objects.all(), Q(at__lt=now - NOTIFICATION_RETENTION)
        ),
        "guests": delete_unused_guests(created_before=now - timedelta(days=days)) if days else 0,
    }
    if any(removed.values()):
        logger.info("Removed %s", ", ".join(f"{n} {kind}" for kind, n in removed.items() if n))
    return removed


def _end_expired(model: Any, end: Callable[[Any], int]) -> int:
    expired, total = model.objects.filter(expires_at__lte=timezone.now()), 0
    for _ in time_budget():
        ended = end(model.objects.filter(id__in=expired.values("id")[: batch_delete.BATCH_SIZE]))
        if not ended:
            break
        total += ended
    return total
