"""Deletes expired data. Games, their logs, idempotency keys and scores never expire."""

import logging
from datetime import timedelta
from typing import Final

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils import timezone

from accounts.models import Notification, StreamTicket, Token
from accounts.services.auth.tokens import revoke
from dobon_project.core.db import batch_delete
from dobon_project.core.db.batch_delete import delete_all, delete_oldest, time_budget
from games.services.maintenance.unused_guests import delete_unused_guests

NOTIFICATION_RETENTION: Final = timedelta(days=90)

logger = logging.getLogger(__name__)


def clean_up() -> dict[str, int]:
    """Delete what has expired, and return how many rows of each kind it deleted."""
    now, days = timezone.now(), settings.GUEST_DAYS
    removed = {
        "stream tickets": delete_all(StreamTicket.objects.filter(expires_at__lte=now)),
        "tokens": _revoke_expired_tokens(),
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


def _revoke_expired_tokens() -> int:
    expired, total = Token.objects.filter(expires_at__lte=timezone.now()), 0
    for _ in time_budget():
        revoked = revoke(
            Token.objects.filter(id__in=expired.values("id")[: batch_delete.BATCH_SIZE])
        )
        if not revoked:
            break
        total += revoked
    return total
