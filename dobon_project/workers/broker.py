"""A Celery transport that keeps messages in the game database, so a small service needs no Redis.

The queues are PGMQ's. kombu's own transport for them polls, and logs every message to the WAL.
This one waits on LISTEN, and deletes a message as it reads it: the tables say what work is due, so
a later sweep replaces a lost message.
"""

import select
import time
from typing import Any, Final

import psycopg
from kombu.transport import virtual
from kombu.utils import json
from psycopg import sql

from dobon_project.core.db.connections import connection_string
from dobon_project.core.shutdown import stopping

from .queue_tables import create_queue_tables

_BATCH_SIZE: Final = 10
_WAIT_SECONDS: Final = 0.5  # a worker notices a signal to stop only between two waits
_BUSY_WAIT_SECONDS: Final = 0.02


class Channel(virtual.Channel):
    """Implements the methods that kombu's `AbstractChannel` asks of a transport."""

    connection: "Transport"
    do_restore = False  # a worker that stops drops the tasks that it has not begun

    def basic_consume(self, queue: str, *arguments: Any, **options: Any) -> Any:
        self.connection.listen(self, queue)
        return super().basic_consume(queue, *arguments, **options)

    def _put(self, queue: str, message: Any, **_options: Any) -> None:
        self.connection.database.execute(
            "SELECT pgmq.send(%s::text, %s::jsonb), pg_notify(%s, '')",
            [queue, json.dumps(message), queue],
        )

    def _get_many(self, queues: list[str], timeout: float | None = None) -> None:
        for queue in queues:
            batch = self.connection.database.execute(
                "SELECT message FROM pgmq.pop(%s, %s) ORDER BY msg_id", [queue, _BATCH_SIZE]
            ).fetchall()
            self.connection.has_messages |= len(batch) == _BATCH_SIZE
            for (message,) in batch:
                self.connection.on_message_ready(self, message, queue)

    def _size(self, queue: str) -> int:
        count = sql.SQL("SELECT count(*) FROM {}").format(sql.Identifier("pgmq", f"q_{queue}"))
        ((size,),) = self.connection.database.execute(count)
        return int(size)

    def _purge(self, queue: str) -> int:
        ((purged,),) = self.connection.database.execute("SELECT pgmq.purge_queue(%s)", [queue])
        return int(purged)


class Transport(virtual.Transport):
    """One autocommit connection, so that a frozen process holds no lock on a queue."""

    Channel = Channel
    driver_type = driver_name = "pgmq"
    connection_errors = (
        *virtual.Transport.connection_errors,
        psycopg.InterfaceError,
        psycopg.OperationalError,
    )

    database: psycopg.Connection[Any]
    has_messages = False

    def establish_connection(self) -> Any:
        self.database = psycopg.connect(connection_string(), autocommit=True)
        self.database.execute("SET synchronous_commit = off")
        create_queue_tables(self.database)
        return super().establish_connection()

    def verify_connection(self, connection: Any) -> bool:
        return not self.database.closed

    def close_connection(self, connection: Any) -> None:
        super().close_connection(connection)
        self.database.close()

    def listen(self, consumer: virtual.Channel, queue: str) -> None:
        self._consumer = consumer
        self.database.execute(sql.SQL("LISTEN {}").format(sql.Identifier(queue)))
        self.has_messages = True  # those that were sent before now

    def drain_events(self, connection: Any, timeout: float | None = None, **_: Any) -> None:
        """Give the worker its messages, or wait a moment for some. Celery calls this in a loop."""
        if stopping.is_set():
            return
        if not self._consumer.qos.can_consume():
            time.sleep(_BUSY_WAIT_SECONDS)
        elif list(self.database.notifies(timeout=0)) or self.has_messages:
            self.has_messages = False
            self._consumer.drain_events()
        else:
            # psycopg's own wait would wake the process ten times a second.
            select.select([self.database], [], [], _WAIT_SECONDS)
