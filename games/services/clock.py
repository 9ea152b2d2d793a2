from datetime import datetime

from django.utils import timezone


def now() -> datetime:
    """To the millisecond, so that a deadline is exactly the one that clients are told."""
    moment = timezone.now()
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)
