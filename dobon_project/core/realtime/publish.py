"""Tells every web process that a topic has changed, as part of the transaction that changes it."""

import secrets
from collections import OrderedDict
from itertools import count
from typing import Final

from dobon_project.core.db import prepared

from .messages import TOPICS_PER_MESSAGE

CHANNEL: Final = "dobon"

_MAX_PAYLOADS: Final = 100

_PAYLOAD_KEYS: Final = map(f"payload:{secrets.token_hex(8)}:{{}}".format, count())
_payloads: Final = OrderedDict[str, object]()


def publish(*topics: str) -> None:
    """Publish topics when the transaction commits, even if this process dies straight after.

    PostgreSQL commits such transactions one at a time, so frequent changes use `announce` instead.
    """
    for first in range(0, len(topics), TOPICS_PER_MESSAGE):
        payload = " ".join(topics[first : first + TOPICS_PER_MESSAGE])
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
