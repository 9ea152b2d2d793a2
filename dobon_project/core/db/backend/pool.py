"""A pool that neither waits for a database that is away, nor keeps away from one that is back."""

import logging
import select
import time
from typing import Any, Final

from psycopg import OperationalError
from psycopg_pool import ConnectionPool, PoolTimeout

from .freeze_detector import Connection, check_not_frozen

_GLANCE_SECONDS: Final = 0.02

# It would warn of every attempt. Whoever wanted the connection is told the cause instead.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


class Pool(ConnectionPool[Connection]):
    def __init__(self, conninfo: str = "", **options: Any) -> None:
        self._lent: set[Connection] = set()
        self._failures = 0
        # It tries again when it is next asked. Its own retries back off to minutes apart.
        super().__init__(conninfo, connection_class=Connection, reconnect_timeout=0, **options)

    def getconn(self, timeout: float | None = None) -> Connection:
        seconds = self.timeout if timeout is None else timeout
        give_up, failures = time.monotonic() + seconds, self._failures
        while not (connection := self._sound_connection()):
            # One that is in use may yet come back: the server could just be full.
            if self._failures > failures and not self._lent:
                raise OperationalError(Connection.last_refusal)
            if time.monotonic() > give_up:
                raise PoolTimeout(f"no connection came free in {seconds} seconds")
        self._lent.add(connection)
        return connection

    def putconn(self, conn: Connection) -> None:
        self._lent.discard(conn)
        super().putconn(conn)

    def reconnect_failed(self) -> None:
        self._failures += 1

    def _sound_connection(self) -> Connection | None:
        check_not_frozen()
        try:
            connection = super().getconn(_GLANCE_SECONDS)
        except PoolTimeout:
            return None
        if not _has_hung_up(connection):
            return connection
        connection.close()
        super().putconn(connection)
        return None


def _has_hung_up(connection: Connection) -> bool:
    """A server says nothing to an idle client but goodbye, so this needs no round trip."""
    socket = select.poll()
    socket.register(connection, select.POLLIN)
    return bool(socket.poll(0))
