"""Beat's scheduler. It sends a periodic task only if the task has work and its queue has room."""

import logging
from functools import cache
from typing import Any

import kombu.exceptions
from celery import beat
from django.db import Error

from dobon_project.core.db.connections import release_connection
from dobon_project.core.tasks import has_room

from .schedule import SCHEDULE, SWEEP, TICK_SECONDS, with_work

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._ticks = 0
        self._unsent = {SWEEP}

    def tick(self, *_arguments: Any, **_options: Any) -> float:
        """Send the tasks that are due, and return the seconds until the next call."""
        self._ticks += 1
        self._unsent.update(task for task in SCHEDULE if self._is_time(task.send_every))
        try:
            self._unsent.update(with_work([t for t in SCHEDULE if self._is_time(t.check_every)]))
        except Error:
            logger.exception("Beat could not look for work")
            release_connection()  # the pool replaces it if it is broken
        try:
            self._send()
        except kombu.exceptions.OperationalError:
            logger.exception("Beat could not send a task")
        return TICK_SECONDS

    def _is_time(self, interval: float) -> bool:
        return self._ticks * TICK_SECONDS % interval == 0

    def _send(self) -> None:
        had_room = cache(has_room)  # asked once for each queue
        for task in [task for task in SCHEDULE if task in self._unsent]:
            queue = self.app.amqp.router.route({}, task.name)["queue"]
            if had_room(queue.name):
                self.app.send_task(task.name, expires=task.expires, ignore_result=True)
                self._unsent.remove(task)
