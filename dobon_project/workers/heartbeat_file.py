"""The heartbeat of processes that serve no HTTP, for a container's health check.

A worker touches the file that DOBON_PULSE_FILE names while it is connected to the broker, and beat
does so after each message that it sends. The check only has to read the file's age.
"""

from pathlib import Path
from typing import Any, Final

from celery import Celery, bootsteps, signals
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

_INTERVAL_SECONDS: Final = 1


def start_heartbeat_file(app: Celery) -> None:
    if not settings.HEARTBEAT_FILE:
        return
    try:
        _touch()
        Path(settings.HEARTBEAT_FILE).unlink()  # the process is not healthy until it connects
    except OSError as error:
        cause = f"cannot write {settings.HEARTBEAT_FILE}: {error.strerror}"
        raise ImproperlyConfigured(f"DOBON_PULSE_FILE: {cause}") from error
    app.steps["consumer"].add(_WhileConnected)
    signals.beat_init.connect(_touch_after_each_message)


def _touch(**_signal: Any) -> None:
    Path(settings.HEARTBEAT_FILE).touch()


def _touch_after_each_message(**_signal: Any) -> None:
    signals.after_task_publish.connect(_touch)


class _WhileConnected(bootsteps.StartStopStep):
    """Touches the file. Celery stops this step while the broker is unreachable."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _ticking: Any = None

    def start(self, parent: Any) -> None:
        self._ticking = parent.timer.call_repeatedly(_INTERVAL_SECONDS, _touch)

    def stop(self, parent: Any) -> None:
        if self._ticking:
            self._ticking.cancel()
