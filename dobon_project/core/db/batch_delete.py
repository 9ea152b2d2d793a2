"""Deletes many rows without a long transaction or a long lock."""

import time
from collections.abc import Iterator
from typing import Any, Final

from django.db.models import Q, QuerySet

from dobon_project.core.shutdown import stopping

BATCH_SIZE: Final = 1000
_BUDGET_SECONDS: Final = 30


def time_budget() -> Iterator[None]:
    """Yield for up to 30 seconds, or until shutdown. The next clean-up does what is left."""
    give_up_at = time.monotonic() + _BUDGET_SECONDS
    while time.monotonic() < give_up_at and not stopping.is_set():
        yield


def delete_all(rows: QuerySet[Any]) -> int:
    return _delete_batches(rows, Q())


def delete_oldest(rows: QuerySet[Any], old: Q) -> int:
    """Delete the rows that match `old`, in a table whose ids rise with time.

    Those rows come first in id order, so `old` needs no index.
    """
    return _delete_batches(rows.order_by("pk"), old)


def _delete_batches(rows: QuerySet[Any], condition: Q) -> int:
    total = 0
    for _ in time_budget():
        deleted, _kinds = rows.filter(condition, pk__in=rows.values("pk")[:BATCH_SIZE]).delete()
        if not deleted:
            break
        total += deleted
    return total
