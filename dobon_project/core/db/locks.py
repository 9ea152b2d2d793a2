"""PostgreSQL advisory locks, taken by name."""

from django.db import connection


def advisory_xact_lock(name: str) -> None:
    """Take the lock, waiting if necessary, and hold it until the transaction ends."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])
