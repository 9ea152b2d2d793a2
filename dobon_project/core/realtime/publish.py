"""Tells every web process that a topic has changed, through PostgreSQL's NOTIFY."""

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
    """Publish topics when the transaction commits. Subscribers then read what changed."""
    for first in range(0, len(topics), _TOPICS_PER_NOTIFY):
        payload = " ".join(topics[first : first + _TOPICS_PER_NOTIFY])
        prepared.run(f"SELECT FROM pg_notify('{CHANNEL}', $1)", payload)


def cache_payload(payload: object) -> str:
    """Keep `payload` for this process's subscribers, so that they need not read it back.

    Publish the returned key straight after the payload's topic. The payload is handed out only when
    the key arrives by NOTIFY, which proves the commit. Other processes read the database.
    """
    _payloads[key := next(_PAYLOAD_KEYS)] = payload
    # The oldest payload was rolled back, or this process has no subscribers.
    if len(_payloads) > _MAX_PAYLOADS:
        _payloads.popitem(last=False)
    return key


def pop_payload(key: str) -> object | None:
    return _payloads.pop(key, None)
