from django.db import connection
from psycopg.conninfo import make_conninfo


def connection_string() -> str:
    """Django's database, for the few connections that live outside its pool."""
    params = connection.get_connection_params()
    return make_conninfo(**{k: str(v) for k, v in params.items() if isinstance(v, str | int)})


def disconnect() -> None:
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
