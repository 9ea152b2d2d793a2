import os
import warnings
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from celery.exceptions import SecurityWarning
from celery.signals import task_prerun
from django.conf import settings
from django.core.management import BaseCommand

from dobon_project.celery import app, run_celery
from dobon_project.core.monitoring.metrics_store import storing_metrics
from dobon_project.core.monitoring.process import logged_process


class Command(BaseCommand):
    help = (
        "Runs one Celery worker: `timers` for deadlines, `bots` for hard bots' thinking, "
        "`outbox` for webhooks and mail."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("queue", nargs="?", choices=settings.WORKER_THREADS, default="timers")

    def handle(self, *, queue: str, **options: Any) -> None:
        # Celery's warning to root is about pickled tasks, which this worker does not accept.
        warnings.simplefilter("ignore", SecurityWarning)
        # Threads, as tasks mostly wait on the database, and a forked pool reopens it for each.
        pool = [
            "--pool=threads",
            f"--concurrency={settings.WORKER_THREADS[queue]}",
            f"--queues={queue}",
        ]
        if queue == "bots":
            task_prerun.connect(_lower_priority)
        if queue == "outbox" and settings.EMBEDDED_BROKER:  # nothing there is in such a hurry
            app.conf.broker_transport_options["polling_interval"] = 0.25
        with logged_process(queue), storing_metrics(queue):
            run_celery(
                "worker", *pool, "--without-gossip", "--without-mingle", "--without-heartbeat"
            )


def _lower_priority(**_: Any) -> None:
    """To requests and timers. On Linux only this thread does, so stopping is not slowed."""
    with suppress(PermissionError):  # it is lower already
        os.setpriority(os.PRIO_PROCESS, 0, 10)
