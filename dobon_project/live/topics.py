"""Telling every web process that something has changed."""

from typing import Final

from django.db import connection

CHANNEL: Final = "dobon"

_PER_MESSAGE: Final = 100  # a NOTIFY holds at most 8000 bytes


def announce(*topics: str) -> None:
    """PostgreSQL delivers it if and when the transaction commits. It names only what to read."""
    with connection.cursor() as cursor:
        for first in range(0, len(topics), _PER_MESSAGE):
            payload = " ".join(topics[first : first + _PER_MESSAGE])
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])
