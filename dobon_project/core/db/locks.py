"""PostgreSQL advisory locks, taken by name."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


def advisory_xact_lock(name: str) -> None:
    """Take the lock, waiting if necessary, and hold it until the transaction ends."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])


@contextmanager
def try_advisory_lock(name: str) -> Iterator[bool]:
    """Yield whether the lock was free. If so, it is held for the block, across transactions."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(hashtextextended(%s, 0))", [name])
        (acquired,) = cursor.fetchone()
        try:
            yield acquired
        finally:
            if acquired:
                cursor.execute("SELECT pg_advisory_unlock(hashtextextended(%s, 0))", [name])
