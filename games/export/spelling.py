"""Reads an export that another program's JSON or date library has written out again.

Such a library keeps each value, but may spell it differently. What cannot be restored here is left
as it is, for validation to refuse with its path.
"""

import json
from contextlib import suppress
from datetime import datetime
from typing import Any, Final

from games.rules.timestamps import timestamp

TIME_FIELDS: Final = ("at", "deadline", "until")
NULLABLE_FIELDS: Final = ("deadline", "hand_limit", "reverse_rank", "skip_rank", "suit")


def parse_json(data: bytes) -> Any:
    """Parse JSON, with its values as Dobon spells them. It may have a BOM, or be in UTF-16."""
    return json.loads(data, object_hook=_restore_members, parse_float=_restore_number)


def _restore_members(members: dict[str, Any]) -> dict[str, Any]:
    for name in TIME_FIELDS:
        if isinstance(members.get(name), str):
            members[name] = _restore_time(members[name])
    # Gson, for one, omits nulls. An object that has no such field ignores it.
    return dict.fromkeys(NULLABLE_FIELDS) | members


def _restore_time(text: str) -> str:
    """Events hold their times as text, so equal instants must be spelt alike to compare equal."""
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(text.upper())  # RFC 3339 allows a lower-case T and Z
        if moment.tzinfo and moment.microsecond % 1000 == 0:
            return timestamp(moment)
    return text


def _restore_number(text: str) -> int | float:
    """A library that holds every number as a float writes 2 as 2.0."""
    number = float(text)
    return int(number) if number.is_integer() else number
