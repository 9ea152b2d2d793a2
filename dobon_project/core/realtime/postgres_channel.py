"""Messages between processes through PostgreSQL's NOTIFY and LISTEN."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

import psycopg

from dobon_project.core.db.connections import connection_string

from .publish import CHANNEL

_PING_SECONDS: Final = 10


class PostgresChannel:
    name = "the database"

    @contextmanager
    def sending(self) -> Iterator[Callable[[str], object]]:
        """Each NOTIFY is a transaction that writes no row, so it does not wait for the disk."""
        with psycopg.connect(
            connection_string(), autocommit=True, application_name="dobon-announce"
        ) as connection:
            cursor = connection.cursor()
            yield lambda message: cursor.execute("SELECT pg_notify(%s, %s)", (CHANNEL, message))

    async def listen(self, on_ready: Callable[[], None], on_message: Callable[[str], None]) -> None:
        async with await psycopg.AsyncConnection.connect(
            connection_string(), autocommit=True, application_name="dobon-listen"
        ) as connection:
            await connection.execute(f"LISTEN {CHANNEL}")
            on_ready()
            while True:
                async for notification in connection.notifies(timeout=_PING_SECONDS):
                    on_message(notification.payload)
                await connection.execute("SELECT 1")  # detects a dead connection
