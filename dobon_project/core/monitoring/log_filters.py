"""Log filters for outages, in which every request and task fails in the same way."""

import logging
from http import HTTPStatus
from typing import Final

import kombu.exceptions
import psycopg

_INTERVAL_SECONDS: Final = 10
_SHUTDOWN_SQLSTATE: Final = "57P"  # the SQLSTATE prefix for a server that is shutting down
# These errors come from the state of the database, so a traceback would not explain them.
_SUMMARIES: Final[dict[type[BaseException], str]] = {
    psycopg.errors.DiskFull: "The database's disk is full",
    psycopg.errors.LockNotAvailable: "Another process holds a lock",
}
_REDIS_CONNECTION_ERROR: Final = (
    "redis.exceptions",
    "ConnectionError",
    # The exception is matched by name, because redis is slow to import.
)


class SkipUnavailable(logging.Filter):
    """Drops Django's line for a 503 response, which every client's every retry would repeat."""

    def filter(self, record: logging.LogRecord) -> bool:
        return getattr(record, "status_code", None) != HTTPStatus.SERVICE_UNAVAILABLE


class ConnectionErrorRateLimit(logging.Filter):
    """Logs a connection error once in ten seconds for each call site, with no traceback.

    A full disk and a lock time-out are logged in the same way.
    """

    def __init__(self) -> None:
        super().__init__()
        self._last_logged: dict[tuple[str, int, str], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        cause = next(filter(None, map(_connection_error, _errors_in(record))), None)
        if cause is None:
            return True
        summary = _SUMMARIES.get(type(cause), "No connection")
        place = record.pathname, record.lineno, summary
        if 0 <= record.created - self._last_logged.get(place, 0) < _INTERVAL_SECONDS:
            return False
        self._last_logged[place] = record.created
        if record.exc_info:
            record.msg, record.args = "%s: %s", (summary, str(cause).partition("\n")[0])
            record.exc_info = None
        return True


def _errors_in(record: logging.LogRecord) -> list[BaseException]:
    arguments = record.args if isinstance(record.args, tuple) else ()
    raised = record.exc_info[1] if record.exc_info else None
    return [each for each in (raised, *arguments) if isinstance(each, BaseException)]


def _connection_error(error: BaseException | None) -> BaseException | None:
    while error:
        if type(error) in _SUMMARIES:
            return error
        if isinstance(error, psycopg.OperationalError):
            # An error with another SQLSTATE, such as a deadlock, is logged every time.
            return (
                error
                if (error.sqlstate or _SHUTDOWN_SQLSTATE).startswith(_SHUTDOWN_SQLSTATE)
                else None
            )
        is_of_redis = (type(error).__module__, type(error).__name__) == _REDIS_CONNECTION_ERROR
        if is_of_redis or isinstance(error, kombu.exceptions.OperationalError):
            return error
        error = error.__cause__ or error.__context__
    return None
