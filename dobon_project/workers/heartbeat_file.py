"""A sign of life from the processes that serve no HTTP, for a container's health check.

While a worker is connected to the broker, and while beat's messages get through to it, each
keeps touching the file that DOBON_PULSE_FILE names. Looking at its age costs no Python.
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
        Path(settings.HEARTBEAT_FILE).unlink()  # starting is no sign of health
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
    """Celery stops a consumer's steps when it loses the broker, and starts them when it is back."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _ticking: Any = None

    def start(self, parent: Any) -> None:
        self._ticking = parent.timer.call_repeatedly(_INTERVAL_SECONDS, _touch)

    def stop(self, parent: Any) -> None:
        if self._ticking:
            self._ticking.cancel()
