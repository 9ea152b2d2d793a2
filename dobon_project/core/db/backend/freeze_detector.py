"""Detects a frozen database: one whose connections stay open but never answer.

A slow query looks the same to its caller. So when a query has waited half a second, a thread tries
to open a new connection, and the database counts as frozen if that times out. A pooler such as
PgBouncer accepts connections by itself, so the thread also sends a query.
"""

import logging
import select
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event, Thread
from typing import Any, ClassVar, Final, Self, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import ConnectionTimeout
from psycopg.pq.abc import PGconn

T = TypeVar("T")

_SUSPECT_AFTER_TICKS: Final = 5  # psycopg wakes a waiting query ten times a second
_PROBE_TIMEOUT_SECONDS: Final = 2  # the shortest connect_timeout that psycopg allows
_RECOVERY_POLL_SECONDS: Final = 0.05
_PROBE_INTERVAL_SECONDS: Final = 1
_FROZEN: Final = "the server has stopped answering"

logger = logging.getLogger(__name__)

_suspected = Event()
_had_reply = Event()  # on any of this process's connections, since the last probe began
_answering = Event()
_answering.set()


class FreezeAwareConnection(psycopg.Connection[Any]):
    """A connection that abandons its query once the database is known to be frozen.

    psycopg has no public hook for this, so it overrides the undocumented `wait`.
    """

    last_connect_error: ClassVar[str] = ""

    @classmethod
    def connect(cls, *arguments: Any, **options: Any) -> Self:
        with noting_connect_error():
            return super().connect(*arguments, **options)

    def wait(self, gen: PQGen[T], *arguments: Any, **options: Any) -> T:
        return super().wait(self._unless_frozen(gen), *arguments, **options)

    def _unless_frozen(self, exchange: PQGen[T]) -> PQGen[T]:
        ticks = 0
        try:
            awaited = next(exchange)
            while True:
                ready = yield awaited
                ticks = 0 if ready else ticks + 1
                if ready and not _had_reply.is_set():
                    _had_reply.set()
                if ticks >= _SUSPECT_AFTER_TICKS:
                    _suspected.set()
                    if not _answering.is_set():
                        self.pgconn.finish()
                        raise psycopg.OperationalError(_FROZEN)
                awaited = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result


@contextmanager
def noting_connect_error() -> Iterator[None]:
    """Keep the cause for `getconn` to raise, because the pool's own threads swallow it."""
    try:
        yield
    except psycopg.Error as error:
        FreezeAwareConnection.last_connect_error = " ".join(str(error).split())
        raise


def check_not_frozen() -> None:
    # The short wait saves a request that arrives just as the database recovers.
    if not (_answering.is_set() or _answering.wait(_RECOVERY_POLL_SECONDS)):
        raise psycopg.OperationalError(_FROZEN)


def start_freeze_detector(conninfo: str) -> None:
    """Start the detector's thread. Only web processes do: a worker can just wait."""
    Thread(target=_detect_freezes, args=(conninfo,), name="freeze-detector", daemon=True).start()


def _detect_freezes(conninfo: str) -> None:
    while _suspected.wait():
        if isinstance(_probe(conninfo), ConnectionTimeout):
            logger.warning("The database has stopped answering")
            _answering.clear()
            while _probe(conninfo):
                time.sleep(_RECOVERY_POLL_SECONDS)
            _answering.set()
        time.sleep(_PROBE_INTERVAL_SECONDS)
        _suspected.clear()


def _probe(conninfo: str) -> psycopg.Error | None:
    _had_reply.clear()
    try:
        with closing(psycopg.connect(conninfo, connect_timeout=_PROBE_TIMEOUT_SECONDS)) as probe:
            # A pooler with no connection to spare is silent too, but the others then get replies.
            if not (_answers_a_query(probe.pgconn) or _had_reply.is_set()):
                return ConnectionTimeout(_FROZEN)
    except psycopg.Error as error:
        return error
    return None


def _answers_a_query(pgconn: PGconn) -> bool:
    """psycopg's queries have no time-out of their own, so this one goes through libpq."""
    pgconn.send_query(b"SELECT")
    socket = select.poll()
    socket.register(pgconn.socket, select.POLLIN)
    while pgconn.is_busy():
        if not socket.poll(_PROBE_TIMEOUT_SECONDS * 1000):
            return False
        pgconn.consume_input()
    return True
