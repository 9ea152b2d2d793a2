"""Telling every web process that something has changed."""

import secrets
from collections import OrderedDict
from itertools import count
from typing import Final

from dobon_project.core.db import prepared

CHANNEL: Final = "dobon"

_PER_MESSAGE: Final = 100  # a NOTIFY holds at most 8000 bytes
_MAX_PARCELS: Final = 100

_LABELS: Final = map(f"parcel:{secrets.token_hex(8)}:{{}}".format, count())
_parcels: Final = OrderedDict[str, object]()


def announce(*topics: str) -> None:
    """PostgreSQL delivers it if and when the transaction commits. It names only what to read."""
    for first in range(0, len(topics), _PER_MESSAGE):
        payload = " ".join(topics[first : first + _PER_MESSAGE])
        prepared.run(f"SELECT FROM pg_notify('{CHANNEL}', $1)", payload)


def leave_parcel(news: object) -> str:
    """Saves this process from reading back what it has just written.

    Announce the label straight after the topic that `news` belongs to. The parcel stays here, and
    is handed out only when its label comes back, which proves the commit. Other processes read.
    """
    _parcels[label := next(_LABELS)] = news
    if len(_parcels) > _MAX_PARCELS:  # rolled back, or nobody here listens
        _parcels.popitem(last=False)
    return label


def collect_parcel(label: str) -> object | None:
    return _parcels.pop(label, None)
