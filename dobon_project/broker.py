"""Celery's messages in the game database, so that a small service needs no Redis."""

from django.db import connection, transaction
from kombu.transport import pgmq
from pgmq import PGMQueue
from pgmq.install import get_embedded_install_sql
from psycopg_pool import ConnectionPool

from .database import connection_string, take_turns


class Transport(pgmq.Transport):
    """Connects as Django does. The stock transport drops sslmode and breaks on a spaced value."""

    def _create_pgmq_client(self) -> PGMQueue:
        pool = ConnectionPool(
            connection_string(),
            min_size=1,
            max_size=4,
            timeout=3,
            open=True,
            # A lost message is sent again by a later sweep, so none is worth an fsync.
            kwargs={"options": "-c synchronous_commit=off"},
        )
        return _Queue(pool=pool, init_extension=False)


class _Queue(PGMQueue):  # type: ignore[no-untyped-call]
    def close(self) -> None:
        assert self.pool is not None
        self.pool.close()


def install() -> None:
    """Create PGMQ's tables and functions, once. They are plain SQL and need no extension."""
    with transaction.atomic(), connection.cursor() as cursor:
        take_turns("broker")
        cursor.execute("SELECT 1 FROM pg_namespace WHERE nspname = 'pgmq'")
        if not cursor.fetchone():
            cursor.execute(get_embedded_install_sql())
