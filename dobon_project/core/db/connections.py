from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection
from psycopg.conninfo import make_conninfo


def connection_string() -> str:
    """Django's database, for the few connections that live outside its pool."""
    params = connection.get_connection_params()
    return make_conninfo(**{k: str(v) for k, v in params.items() if isinstance(v, str | int)})


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


def take_turns(name: str) -> None:
    """Wait for any other transaction that has asked for this name to end."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])


def drop_dead_connections() -> None:
    """After one has failed. The rest of the pool would otherwise each fail a request too."""
    connection.pool.check()  # type: ignore[attr-defined]


@contextmanager
def alone(name: str) -> Iterator[bool]:
    """Whether nobody else is doing this. It spans transactions, and never waits."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(hashtextextended(%s, 0))", [name])
        (mine,) = cursor.fetchone()
        try:
            yield mine
        finally:
            if mine:
                cursor.execute("SELECT pg_advisory_unlock(hashtextextended(%s, 0))", [name])


def give_back_connection() -> None:
    """Before a long wait. The next query takes one from the pool again."""
    if not connection.in_atomic_block:
        connection.close()
