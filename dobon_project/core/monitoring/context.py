"""Which process this is and what it is working on, for every log line to name."""

import os
import secrets
import socket
from contextvars import ContextVar
from typing import Final, NamedTuple

# With a random end, as containers can share both a host name and a process id.
PROCESS_NAME: Final = f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(2)}"


class LogContext(NamedTuple):
    """A request, or a worker's task."""

    request_id: str | None = None
    game_id: str | None = None
    route: str | None = None
    task: str | None = None


EMPTY_CONTEXT: Final = LogContext()
log_context: Final = ContextVar("current_job", default=EMPTY_CONTEXT)
