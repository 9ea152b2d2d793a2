"""Times as events and views carry them.

`dobon_project.core.timestamps` has the same format for the rest of the service. The rules keep
their own copy so that they import nothing from outside `games.rules`.
"""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, TypeAlias

from msgspec import Meta

Timestamp: TypeAlias = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]


@lru_cache(maxsize=256)  # a move's events and views repeat its time and its deadline
def timestamp(moment: datetime) -> Timestamp:
    """Format a time as RFC 3339 in UTC, always with milliseconds."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
