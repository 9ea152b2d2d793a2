"""Telling every web process that something has changed."""

import secrets
from collections import OrderedDict
from itertools import count
from typing import Final

from dobon_project.core.db import prepared

CHANNEL: Final = "dobon"

_TOPICS_PER_NOTIFY: Final = 100  # a NOTIFY holds at most 8000 bytes
_MAX_PAYLOADS: Final = 100

_PAYLOAD_KEYS: Final = map(f"payload:{secrets.token_hex(8)}:{{}}".format, count())
_payloads: Final = OrderedDict[str, object]()


def publish(*topics: str) -> None:
    """PostgreSQL delivers it if and when the transaction commits. It names only what to read."""
    for first in range(0, len(topics), _TOPICS_PER_NOTIFY):
        payload = " ".join(topics[first : first + _TOPICS_PER_NOTIFY])
        prepared.run(f"SELECT FROM pg_notify('{CHANNEL}', $1)", payload)


def cache_payload(payload: object) -> str:
    """Saves this process from reading back what it has just written.

    Announce the key straight after the topic that `payload` belongs to. The payload stays here, and
    is handed out only when its key comes back, which proves the commit. Other processes read.
    """
    _payloads[key := next(_PAYLOAD_KEYS)] = payload
    if len(_payloads) > _MAX_PAYLOADS:  # rolled back, or nobody here listens
        _payloads.popitem(last=False)
    return key


def pop_payload(key: str) -> object | None:
    return _payloads.pop(key, None)
