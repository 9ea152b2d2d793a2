import os
import sys
import warnings
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from celery.exceptions import SecurityWarning
from celery.signals import task_prerun
from django.conf import settings
from django.core.management import BaseCommand

from dobon_project.celery import run_worker
from dobon_project.core.db.backend.base import limit_lock_times
from dobon_project.core.monitoring.metrics_store import storing_metrics
from dobon_project.core.monitoring.process import logged_process


class Command(BaseCommand):
    help = (
        "Runs one Celery worker: `timers` for deadlines, `bots` for hard bots and reviews, "
        "`outbox` for webhooks, pushes and mail."
    )
    requires_system_checks = []  # they import the whole API

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("queue", nargs="?", choices=settings.WORKER_THREADS, default="timers")

    def handle(self, *, queue: str, **options: Any) -> None:
        # Celery's warning to root is about pickled tasks, which this worker does not accept.
        warnings.simplefilter("ignore", SecurityWarning)
        if queue == "timers":
            # A timer task gives up the GIL at each query. If another thread is playing a round out,
            # it waits this long to get it back, and the default is 5 ms.
            sys.setswitchinterval(0.0005)
        if queue == "bots":
            task_prerun.connect(_lower_priority)
        limit_lock_times()
        with logged_process(queue), storing_metrics(queue):
            run_worker(queue)


def _lower_priority(**_: Any) -> None:
    """Lower the priority of the task's thread, so that requests and timers go first.

    On Linux the worker's main thread keeps its priority, so shutdown is not slowed.
    """
    with suppress(PermissionError):  # the priority is lower already
        os.setpriority(os.PRIO_PROCESS, 0, 10)
