"""Helpers around Django's database connection and its pool."""

from collections.abc import Callable

from django.db import connection, transaction
from psycopg.conninfo import make_conninfo


def connection_string() -> str:
    """Return Django's connection settings, for a connection outside its pool."""
    params = connection.get_connection_params()
    return make_conninfo(**{k: str(v) for k, v in params.items() if isinstance(v, str | int)})


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


def drop_dead_connections() -> None:
    """Check the pool's connections after one has failed, so that no others fail a request."""
    connection.pool.check()  # type: ignore[attr-defined]


def after_commit(callback: Callable[[], object]) -> None:
    """As `transaction.on_commit`, but outside a transaction it checks out no connection."""
    if connection.in_atomic_block:
        transaction.on_commit(callback)
    else:
        callback()


def release_connection() -> None:
    """Return this thread's connection to the pool, before a long wait."""
    if not connection.in_atomic_block:
        connection.close()
