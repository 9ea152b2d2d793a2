"""Finds the changes whose announcements were lost, by asking the database once a second.

A process can die between its commit and its announcement, and a channel can be down.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Final, TypeAlias

from django.db import InterfaceError, OperationalError

from .hub import Hub

# For each kind of topic, such as `game` in `game:ID`, a query from ids to their current versions.
# A version is any value that differs after a change.
VersionQueries: TypeAlias = Mapping[str, Callable[[Sequence[str]], Mapping[str, object]]]

POLL_SECONDS: Final = 1

logger = logging.getLogger(__name__)


async def poll_versions(hub: Hub, queries: VersionQueries) -> None:
    """Poll until cancelled, and only while the hub has subscribers."""
    while await hub.has_subscribers.wait():
        await asyncio.sleep(POLL_SECONDS)
        try:
            await wake_changed_topics(hub, queries)
        except (OperationalError, InterfaceError):
            pass  # the listener logs a lost database, and the next poll makes up for this one
        except Exception:
            logger.exception("Live updates could not look for lost announcements")


async def wake_changed_topics(hub: Hub, queries: VersionQueries) -> None:
    for kind, query in queries.items():
        prefix = f"{kind}:"
        if ids := [name.removeprefix(prefix) for name in hub.topics if name.startswith(prefix)]:
            for key, version in (await hub.in_thread(query, ids)).items():
                hub.wake_if_changed(prefix + key, version)
