"""The current time, and the format in which the API gives times."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, TypeAlias

from django.utils import timezone
from msgspec import Meta

Timestamp: TypeAlias = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]


def timestamp(moment: datetime) -> Timestamp:
    """Format a time as RFC 3339 in UTC, always with milliseconds."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def now() -> datetime:
    """Return the time to the millisecond, so a stored deadline equals the one that clients see."""
    moment = timezone.now()
    return moment - timedelta(microseconds=moment.microsecond % 1000)
