"""The thread that sends a process's announcements to the other processes."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from threading import Event, Lock, Thread
from typing import Final

from .channels import Channel, announcement_channel
from .messages import encode

MAX_PENDING_TOPICS: Final = 10_000
_INTERVAL_SECONDS: Final = 0.02
_RETRY_SECONDS: Final = 0.5
_FLUSH_SECONDS: Final = 1

logger = logging.getLogger(__name__)


class Sender:
    """Sends at once after a quiet spell, and otherwise gathers announcements for 20 ms.

    What cannot be sent is dropped, because `version_poll` finds those changes.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._pending: dict[str, int | None] = {}
        self._has_work = Event()
        self._stopping = Event()
        self._thread: Thread | None = None
        self._connection = ExitStack()
        self._send: Callable[[str], object] | None = None

    def add(self, topic: str, version: int | None) -> None:
        with self._lock:
            if not self._pending:
                self._has_work.set()
                self._start()
            if topic in self._pending:
                # Threads can announce in another order than they committed.
                earlier = self._pending[topic]
                self._pending[topic] = version and earlier and max(version, earlier)
            elif len(self._pending) < MAX_PENDING_TOPICS:
                self._pending[topic] = version

    def stop(self) -> None:
        """Send what is pending and disconnect, waiting for a second at most."""
        self._stopping.set()
        self._has_work.set()
        if self._thread:
            self._thread.join(_FLUSH_SECONDS)

    def _start(self) -> None:
        if self._thread is None:
            thread = Thread(target=self._run, name="announce", daemon=True)
            with suppress(RuntimeError):  # no thread can start once the interpreter is exiting
                thread.start()
                self._thread = thread

    def _run(self) -> None:
        channel, is_failing = announcement_channel(), False
        with self._connection:
            while self._pending or not self._stopping.is_set():
                self._has_work.wait()
                try:
                    for message in encode(self._take_pending()):
                        self._deliver(channel, message)
                except Exception as error:  # nothing would start this thread again
                    # A command stops its embedded database before it exits, which is no fault.
                    if not (self._stopping.wait(_RETRY_SECONDS) or is_failing):
                        logger.warning("Announcements cannot reach %s: %s", channel.name, error)
                    is_failing = True
                else:
                    is_failing = False
                    time.sleep(_INTERVAL_SECONDS)

    def _take_pending(self) -> dict[str, int | None]:
        with self._lock:
            taken, self._pending = self._pending, {}
            self._has_work.clear()
        return taken

    def _deliver(self, channel: Channel, message: str) -> None:
        # The server may have closed the connection since its last use, so a new one is tried too.
        if self._send:
            with suppress(Exception):
                self._send(message)
                return
        self._send = None
        self._connection.close()
        self._send = self._connection.enter_context(channel.sending())
        self._send(message)
