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
