"""Tells every web process that a topic has changed, after the change has been committed."""

import atexit
import os
from collections.abc import Iterator
from contextlib import contextmanager

from .hub import Hub
from .sender import Sender

_hubs: tuple[Hub, ...] = ()
_sender = Sender()


def announce(topic: str, version: int | None = None, payload: object | None = None) -> None:
    """Wake the topic's subscribers. Call it after the commit, from any thread of any process.

    It never blocks or raises. An announcement can be lost, so the topic's kind must be one that
    `version_poll` covers. Other processes get only `version`. This process's subscribers also get
    `payload`, so that they need not read the change back.
    """
    for hub in _hubs:
        hub.wake_threadsafe(topic, version, payload)
    _sender.add(topic, version)


@contextmanager
def announcing_to(hub: Hub) -> Iterator[None]:
    """Give this process's own announcements to `hub`, for the length of the block."""
    global _hubs
    _hubs = (*_hubs, hub)
    try:
        yield
    finally:
        _hubs = tuple(other for other in _hubs if other is not hub)


@atexit.register
def flush_announcements() -> None:
    """Send what is waiting, and close the connection. A later announcement opens another."""
    global _sender
    stopping, _sender = _sender, Sender()
    stopping.stop()


def _reset_after_fork() -> None:
    """A child process has none of its parent's threads, and must not use its connections."""
    global _hubs, _sender
    _hubs, _sender = (), Sender()


os.register_at_fork(after_in_child=_reset_after_fork)
