"""Deleting many rows without a long transaction or a long lock."""

import time
from collections.abc import Iterator
from typing import Any, Final

from django.db.models import Q, QuerySet

from dobon_project.core.shutdown import stopping

BATCH: Final = 1000
_SECONDS: Final = 30


def while_there_is_time() -> Iterator[None]:
    """What is left over waits for the next clean-up."""
    give_way = time.monotonic() + _SECONDS
    while time.monotonic() < give_way and not stopping.is_set():
        yield


def delete_all(rows: QuerySet[Any]) -> int:
    return _delete_batches(rows, Q())


def delete_oldest(rows: QuerySet[Any], old: Q) -> int:
    """For a table whose ids rise with time. Its old rows come first, so `old` needs no index."""
    return _delete_batches(rows.order_by("pk"), old)


def _delete_batches(rows: QuerySet[Any], condition: Q) -> int:
    total = 0
    for _ in while_there_is_time():
        deleted, _kinds = rows.filter(condition, pk__in=rows.values("pk")[:BATCH]).delete()
        if not deleted:
            break
        total += deleted
    return total
