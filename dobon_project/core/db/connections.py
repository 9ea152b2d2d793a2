from django.db import connection
from psycopg.conninfo import make_conninfo


def connection_string() -> str:
    """Django's database, for the few connections that live outside its pool."""
    params = connection.get_connection_params()
    return make_conninfo(**{k: str(v) for k, v in params.items() if isinstance(v, str | int)})


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


def drop_dead_connections() -> None:
    """After one has failed. The rest of the pool would otherwise each fail a request too."""
    connection.pool.check()  # type: ignore[attr-defined]


def release_connection() -> None:
    """Before a long wait. The next query takes one from the pool again."""
    if not connection.in_atomic_block:
        connection.close()
