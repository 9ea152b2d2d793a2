"""The web heartbeat, which shows that players can be served and records the outages.

Each web process holds a shared advisory lock, so it is plain at once when the last process has died
or lost the database. Each also updates `Presence` twice a second, which dates the start of an
outage and exposes a process that is frozen but still holds the lock.
"""

import logging
import time
from threading import Event, Thread
from typing import Any, Final

import psycopg

from dobon_project.core.db.backend.freeze_detector import FreezeAwareConnection
from dobon_project.core.db.connections import connection_string
from games.selectors.outages import HEARTBEAT_APPLICATION, SERVICE_IS_DOWN, WEB_PROCESS_LOCK

from .unserved_moves import REPORT_AFTER, UnservedMoves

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


def mark_process_up(connection: psycopg.Connection[Any]) -> None:
    """Mark this process as up: record a first heartbeat, then take the shared lock.

    The lock comes last, so that whoever sees the service as up also sees the outage that has just
    ended.
    """
    # If a database crash loses a heartbeat, the outage merely seems to start a moment sooner.
    connection.execute("SET synchronous_commit = off")
    record_heartbeat(connection)
    connection.execute("SELECT pg_advisory_lock_shared(%s)", [WEB_PROCESS_LOCK])


def record_heartbeat(connection: psycopg.Connection[Any]) -> None:
    """Update `Presence`. If the service was down until now, also store that `Outage`."""
    connection.execute(_RECORD_HEARTBEAT, prepare=True)


class WebHeartbeat:
    """The thread that sends one web process's heartbeats.

    It has its own database connection, so that a rush of requests cannot starve it of one. It also
    reports the moves that are waiting or have failed. While it cannot, as on a full disk, it sends
    no heartbeat, so that an outage excuses their players instead.
    """

    def __init__(self, moves: UnservedMoves) -> None:
        self._moves = moves
        self._stopped = Event()
        self._failing = False

    def start(self) -> None:
        Thread(target=self._run, args=(connection_string(),), name="heartbeat", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        self._moves.needs_report.set()  # wakes the thread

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
            conninfo, autocommit=True, application_name=HEARTBEAT_APPLICATION
        )
        with connection:
            self._moves.report(connection)
            mark_process_up(connection)
            self._failing = False
            while self._report_moves_until(time.monotonic() + _INTERVAL_SECONDS, connection):
                record_heartbeat(connection)

    def _report_moves_until(self, end: float, connection: psycopg.Connection[Any]) -> bool:
        """Report moves until the monotonic time `end`. Return whether the thread is to go on."""
        while (left := end - time.monotonic()) > 0 and self._moves.needs_report.wait(left):
            if self._stopped.wait(REPORT_AFTER.total_seconds()):
                break
            self._moves.report(connection)
        return not self._stopped.is_set()
