"""Recognising a connection pooler, such as PgBouncer, between this process and PostgreSQL."""

from typing import Any, Final

import psycopg

NEEDS_SESSION_MODE: Final = (
    "DATABASE_URL names a pooler in transaction mode, which breaks LISTEN, advisory locks and "
    "prepared statements; set its pool_mode to session"
)


def is_behind_pooler(connection: psycopg.Connection[Any]) -> bool:
    """A pooler greets its client with a made-up process id."""
    return _server_pid(connection) != connection.info.backend_pid


def shares_sessions(conninfo: str) -> bool:
    """Whether a pooler gives one session to two clients, as it does in transaction mode."""
    with psycopg.connect(conninfo, autocommit=True) as first:
        if not is_behind_pooler(first):
            return False
        with psycopg.connect(conninfo, autocommit=True) as second:
            return _server_pid(first) == _server_pid(second)


def _server_pid(connection: psycopg.Connection[Any]) -> int:
    ((pid,),) = connection.execute("SELECT pg_backend_pid()")
    return int(pid)
