"""A connection pool that fails at once while the database is down, and recovers at once after."""

import logging
import select
import time
from typing import Any, Final

from psycopg import OperationalError
from psycopg_pool import ConnectionPool, PoolTimeout

from .freeze_detector import FreezeAwareConnection, check_not_frozen

_POLL_SECONDS: Final = 0.02
# A pooler has few connections, 20 by PgBouncer's default, and another process may be waiting for
# one. A new connection to PostgreSQL itself is costly, so there the spare ones are kept.
_IDLE_SECONDS_BEHIND_POOLER: Final = 1
_IDLE_SECONDS: Final = 600

# The pool would log every failed attempt. `getconn` raises the cause to its caller instead.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


class FailFastPool(ConnectionPool[FreezeAwareConnection]):
    def __init__(self, conninfo: str = "", **options: Any) -> None:
        self._checked_out: set[FreezeAwareConnection] = set()
        self._failures = 0
        # With reconnect_timeout=0 the pool retries on the next `getconn`. Its own retries would
        # back off to minutes apart.
        super().__init__(
            conninfo,
            connection_class=FreezeAwareConnection,
            reconnect_timeout=0,
            max_idle=_IDLE_SECONDS_BEHIND_POOLER,
            **options,
        )

    def keep_idle_connections(self) -> None:
        self.max_idle = _IDLE_SECONDS

    def getconn(self, timeout: float | None = None) -> FreezeAwareConnection:
        seconds = self.timeout if timeout is None else timeout
        give_up_at, failures = time.monotonic() + seconds, self._failures
        while not (connection := self._try_getconn()):
            # While a connection is checked out, keep waiting for it: the server may only be full.
            if self._failures > failures and not self._checked_out:
                raise OperationalError(FreezeAwareConnection.last_connect_error)
            if time.monotonic() > give_up_at:
                raise PoolTimeout(f"no connection came free in {seconds} seconds")
        self._checked_out.add(connection)
        return connection

    def putconn(self, conn: FreezeAwareConnection) -> None:
        self._checked_out.discard(conn)
        super().putconn(conn)

    def reconnect_failed(self) -> None:
        self._failures += 1

    def _try_getconn(self) -> FreezeAwareConnection | None:
        check_not_frozen()
        try:
            connection = super().getconn(_POLL_SECONDS)
        except PoolTimeout:
            return None
        if not _closed_by_server(connection):
            return connection
        connection.close()
        super().putconn(connection)
        return None


def _closed_by_server(connection: FreezeAwareConnection) -> bool:
    """Check without a round trip: an idle socket is readable only if the server closed it."""
    socket = select.poll()
    socket.register(connection, select.POLLIN)
    return bool(socket.poll(0))
