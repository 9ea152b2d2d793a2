"""Tells every web process that a topic has changed, as part of the transaction that changes it."""

from typing import Final

from dobon_project.core.db import prepared

from .messages import TOPICS_PER_MESSAGE

CHANNEL: Final = "dobon"


def publish(*topics: str) -> None:
    """Publish topics when the transaction commits, even if this process dies straight after.

    PostgreSQL commits such transactions one at a time, so frequent changes use `announce` instead.
    """
    for first in range(0, len(topics), TOPICS_PER_MESSAGE):
        payload = " ".join(topics[first : first + TOPICS_PER_MESSAGE])
        prepared.run(f"SELECT FROM pg_notify('{CHANNEL}', $1)", payload)
