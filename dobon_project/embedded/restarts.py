"""Starts a part again when it dies, and keeps trying if it cannot start."""

import logging
import time
from collections.abc import Sequence
from typing import Final, NoReturn

from dobon_project.core.exceptions import OperatorError

from .postgres import Postgres, StartFailed
from .processes import ChildProcess

_CHECK_SECONDS: Final = 1
_RETRY_SECONDS: Final = 3
_LOG_SECONDS: Final = 60

logger = logging.getLogger(__name__)


class Restarter:
    """Restarts one part. While that fails, it logs the cause once a minute."""

    def __init__(self, part: Postgres | ChildProcess) -> None:
        self._part = part
        self._retry_at = 0.0
        self._logged_at: float | None = None

    def restart_if_stopped(self) -> None:
        if self._part.running or time.monotonic() < self._retry_at:
            return
        if self._logged_at is None:
            logger.warning("%s stopped; starting it again", self._part.name)
        try:
            self._part.start()
        except (OperatorError, OSError) as error:
            self.record_failure(error)
        else:
            self.record_success()

    def record_failure(self, error: Exception) -> None:
        now = time.monotonic()
        self._retry_at = now + _RETRY_SECONDS
        if self._logged_at is None or now - self._logged_at >= _LOG_SECONDS:
            logger.error("%s; still trying to start %s", error, self._part.name)
            self._logged_at = now

    def record_success(self) -> None:
        if self._logged_at is not None:
            logger.warning("%s has started", self._part.name)
        self._logged_at = None


def keep_running(parts: Sequence[Postgres | ChildProcess]) -> NoReturn:
    restarters = [Restarter(part) for part in parts]
    while True:
        time.sleep(_CHECK_SECONDS)
        for restarter in restarters:
            restarter.restart_if_stopped()


def start_when_there_is_space(postgres: Postgres) -> None:
    """Start PostgreSQL for the first time in this run, waiting for as long as the disk is full.

    Any other failure is raised, because it needs a person, who is likely to be watching now.
    """
    restarter = Restarter(postgres)
    while not postgres.running:
        try:
            postgres.start()
        except StartFailed as error:
            if not error.needs_space:
                raise
            restarter.record_failure(error)
            time.sleep(_RETRY_SECONDS)
    restarter.record_success()
