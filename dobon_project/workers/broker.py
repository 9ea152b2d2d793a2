"""Stores Celery's messages in the game database (PGMQ), so that a small service needs no Redis."""

import logging
from typing import Any

from celery.worker import consumer
from celery.worker.state import maybe_shutdown
from django.db import connection, transaction
from kombu import Connection
from kombu.transport import pgmq
from pgmq import PGMQueue
from pgmq.install import get_embedded_install_sql

from dobon_project.core.db.backend.pool import FailFastPool
from dobon_project.core.db.connections import connection_string
from dobon_project.core.db.locks import advisory_xact_lock

logger = logging.getLogger(__name__)


class Transport(pgmq.Transport):
    """Connects with Django's parameters, by overriding a private method of kombu's.

    kombu's public `conn_string` option drops sslmode, and fails on a value that has a space.
    """

    def _create_pgmq_client(self) -> PGMQueue:
        pool: Any = FailFastPool(
            connection_string(),
            min_size=1,
            max_size=4,
            timeout=3,
            open=True,
            # A later sweep replaces a lost message, so no message is worth an fsync.
            kwargs={"options": "-c synchronous_commit=off"},
        )
        return _Queue(pool=pool, init_extension=False)


class _Queue(PGMQueue):  # type: ignore[no-untyped-call]
    def close(self) -> None:
        assert self.pool is not None
        self.pool.close()


class Consumer(consumer.Consumer):
    """Retries a lost broker every second. Celery's default backs off to half a minute."""

    def ensure_connected(self, conn: Connection) -> Connection:
        def complain(error: Exception, interval: float) -> None:
            logger.warning("The broker is not answering: %s", error)

        conn.ensure_connection(complain, interval_start=1, interval_step=0, callback=maybe_shutdown)
        return super().ensure_connected(conn)


def install_pgmq() -> None:
    """Create PGMQ's tables and functions, once. They are plain SQL and need no extension."""
    with transaction.atomic(), connection.cursor() as cursor:
        advisory_xact_lock("broker")
        cursor.execute("SELECT 1 FROM pg_namespace WHERE nspname = 'pgmq'")
        if not cursor.fetchone():
            cursor.execute(get_embedded_install_sql())
