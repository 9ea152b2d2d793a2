"""PostgreSQL advisory locks, taken by name."""

from . import prepared


def advisory_xact_lock(name: str) -> None:
    """Take the lock, waiting if necessary, and hold it until the transaction ends."""
    prepared.run("SELECT FROM pg_advisory_xact_lock(hashtextextended($1, 0))", name)
