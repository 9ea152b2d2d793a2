"""The process name and the current request or task, which every log line includes."""

import os
import secrets
import socket
from contextvars import ContextVar
from typing import Final, NamedTuple

# The random suffix is needed because containers can share both a host name and a process id.
PROCESS_NAME: Final = f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(2)}"


class LogContext(NamedTuple):
    """The request or Celery task that is being handled."""

    request_id: str | None = None
    game_id: str | None = None
    route: str | None = None
    task: str | None = None


EMPTY_CONTEXT: Final = LogContext()
log_context: Final = ContextVar("current_job", default=EMPTY_CONTEXT)
