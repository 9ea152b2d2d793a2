"""Messages between processes through PostgreSQL's NOTIFY and LISTEN.

A busy process sends and receives 50 messages a second. They go through `pgconn`, psycopg's libpq
wrapper, which takes half the CPU of a cursor and of `notifies()`, and does not poll while idle.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Final

import psycopg
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGconn

from dobon_project.core.db.connections import connection_string

from .publish import CHANNEL

_NOTIFY: Final = f"SELECT pg_notify('{CHANNEL}', $1)".encode()
_PING_SECONDS: Final = 10


class PostgresChannel:
    name = "the database"

    @contextmanager
    def sending(self) -> Iterator[Callable[[str], object]]:
        with psycopg.connect(connection_string(), application_name="dobon-announce") as connection:
            yield partial(_notify, connection.pgconn)

    async def listen(self, on_ready: Callable[[], None], on_message: Callable[[str], None]) -> None:
        async with await psycopg.AsyncConnection.connect(
            connection_string(), autocommit=True, application_name="dobon-listen"
        ) as connection:
            # psycopg reads any notification that arrives during a query, and calls this handler.
            connection.add_notify_handler(lambda notification: on_message(notification.payload))
            await connection.execute(f"LISTEN {CHANNEL}")
            on_ready()
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_PING_SECONDS):
                        await _receive(connection.pgconn, on_message)
                await connection.execute("SELECT 1")  # detects a dead connection


def _notify(pgconn: PGconn, message: str) -> None:
    """Send the message in a transaction of its own. It writes no row, so it needs no fsync."""
    result = pgconn.exec_params(_NOTIFY, [message.encode()])
    if result.status != ExecStatus.TUPLES_OK:
        raise psycopg.OperationalError(result.get_error_message())


async def _receive(pgconn: PGconn, on_message: Callable[[str], None]) -> None:
    """Receive notifications until the connection fails."""
    loop, readable, socket = asyncio.get_running_loop(), asyncio.Event(), pgconn.socket
    loop.add_reader(socket, readable.set)
    try:
        while True:
            readable.clear()
            pgconn.consume_input()
            while notification := pgconn.notifies():
                on_message(notification.extra.decode(errors="replace"))
            await readable.wait()
    finally:
        loop.remove_reader(socket)
