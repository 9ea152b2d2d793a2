"""How web processes show that players can be served, and record the gaps in which none could.

Each holds a shared lock, which shows at once when the last of them has died or lost the database.
Each also reports twice a second, which dates that moment, and gives away one that is frozen.
"""

import logging
from threading import Event, Thread
from typing import Any, Final

import psycopg

from dobon_project.core.db.backend.freeze_detector import FreezeAwareConnection
from dobon_project.core.db.connections import connection_string
from games.selectors.outages import SERVICE_IS_DOWN, WEB_PROCESS_LOCK

_INTERVAL_SECONDS: Final = 0.5
_RECONNECT_SECONDS: Final = 0.2

# One statement, so that a process which freezes half-way leaves no row locked.
_RECORD_HEARTBEAT: Final = f"""
    WITH outage AS (
        INSERT INTO games_outage (started_at, ended_at)
        SELECT at, clock_timestamp() {SERVICE_IS_DOWN}
    )
    INSERT INTO games_presence (id, at) VALUES (1, clock_timestamp())
    ON CONFLICT (id) DO UPDATE SET at = excluded.at
"""

logger = logging.getLogger(__name__)


def register(connection: psycopg.Connection[Any]) -> None:
    """The lock comes last: whoever sees it must also see the outage that it ends."""
    # A report that a crash loses only makes the outage start a moment sooner.
    connection.execute("SET synchronous_commit = off")
    record_heartbeat(connection)
    connection.execute("SELECT pg_advisory_lock_shared(%s)", [WEB_PROCESS_LOCK])


def record_heartbeat(connection: psycopg.Connection[Any]) -> None:
    connection.execute(_RECORD_HEARTBEAT)


class WebHeartbeat:
    """One web process's presence. It has its own connection, so that no rush can starve it."""

    def __init__(self) -> None:
        self._stopped = Event()
        self._failing = False

    def start(self) -> None:
        Thread(target=self._run, args=(connection_string(),), name="beacon", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, conninfo: str) -> None:
        while not self._stopped.is_set():
            try:
                self._send_heartbeats(conninfo)
            except psycopg.Error as error:
                if not self._failing:
                    logger.warning("This web process cannot report that it is up: %s", error)
                self._failing = True
                self._stopped.wait(_RECONNECT_SECONDS)

    def _send_heartbeats(self, conninfo: str) -> None:
        connection = FreezeAwareConnection.connect(
            conninfo, autocommit=True, application_name="dobon-beacon"
        )
        with connection:
            register(connection)
            self._failing = False
            while not self._stopped.wait(_INTERVAL_SECONDS):
                record_heartbeat(connection)
