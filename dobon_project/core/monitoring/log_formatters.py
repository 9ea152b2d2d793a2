"""The text and JSON log formats. Neither includes anything that could be a hand or a secret."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from typing import Any, Final

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import InterfaceError, OperationalError, ProgrammingError

from .context import PROCESS_NAME, log_context

# These errors' messages are about the machine or the code. Any other could quote game data.
_SAFE_TO_QUOTE: Final = (
    AttributeError,
    ImportError,
    ImproperlyConfigured,
    InterfaceError,
    NameError,
    OperationalError,
    OSError,
    ProgrammingError,
)
# Django logs a failed request's path, and this path contains a key.
_UNSUBSCRIBE_KEY: Final = re.compile(r"(?<=/unsubscribe/)\S+")


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"
        line += "".join(f" {name}={value}" for name, value in _context_fields(record).items())
        trace = _trace(record)
        return f"{line}\n{trace}" if trace else line


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": PROCESS_NAME,
            "message": _message(record),
            **_context_fields(record),
        }
        if trace := _trace(record):
            line["exception"] = trace
        return json.dumps(line, separators=(",", ":"))


def _context_fields(record: logging.LogRecord) -> dict[str, str]:
    context = log_context.get()._asdict()
    context["game_id"] = getattr(record, "game_id", context["game_id"])
    return {name: str(value) for name, value in context.items() if value}


def _message(record: logging.LogRecord) -> str:
    arguments: Any = record.args
    error = record.exc_info[1] if record.exc_info else None
    # Celery's message for a failed task quotes the exception.
    if error and isinstance(arguments, dict) and "exc" in arguments:
        message = str(record.msg) % {**arguments, "exc": _summary(error)}
    else:
        message = record.getMessage()
    return _UNSUBSCRIBE_KEY.sub("...", message)


def _trace(record: logging.LogRecord) -> str:
    """Format the exception chain as Python does, but with `_summary` for each message."""
    chain: list[BaseException] = []
    error = record.exc_info[1] if record.exc_info else None
    while error and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return "\n\nwhich led to:\n\n".join(
        "Traceback (most recent call last):\n"
        + "".join(traceback.format_tb(error.__traceback__))
        + _summary(error)
        for error in chain
    )


def _summary(error: BaseException) -> str:
    name = type(error).__qualname__
    if settings.DEBUG:
        return f"{name}: {error}"
    if isinstance(
        error,
        _SAFE_TO_QUOTE,
        # Only the first line is safe: PostgreSQL's later lines quote the statement or the row.
    ):
        return f"{name}: " + str(error).partition("\n")[0]
    return name
