"""Times as clients read them."""

from datetime import UTC, datetime
from typing import Annotated, TypeAlias

from django.utils import timezone
from msgspec import Meta

Timestamp: TypeAlias = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]


def timestamp(moment: datetime) -> Timestamp:
    """RFC 3339 in UTC, always with milliseconds."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def now() -> datetime:
    """To the millisecond, so that a deadline is exactly the one that clients are told."""
    moment = timezone.now()
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)
