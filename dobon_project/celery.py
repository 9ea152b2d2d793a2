"""The Celery application, and the signal handlers that fit it to our logging and shutdown."""

import logging
import os
import sys
from typing import Any

from celery import Celery, Task, signals
from celery.apps.worker import install_worker_term_handler  # type: ignore[attr-defined]
from django.conf import settings

from .config.broker import check_broker_url
from .core.monitoring.context import EMPTY_CONTEXT, LogContext, log_context
from .core.shutdown import stopping
from .workers.heartbeat_file import start_heartbeat_file

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
# Django's system checks import the whole API, which a worker would then keep in memory.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

logger = logging.getLogger(__name__)

app = Celery("dobon")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


# These two start Celery's programs directly, because its command line takes 7 MB to import.
def run_worker(queue: str) -> None:
    check_broker_url()
    start_heartbeat_file(app)
    worker = app.Worker(
        queues=[queue],
        # Tasks mostly wait on the database, and a forked pool would reconnect for each task.
        pool_cls="threads",
        concurrency=settings.WORKER_THREADS[queue],
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
        quiet=True,
    )
    worker.start()
    sys.exit(worker.exitcode)


def run_beat() -> None:
    check_broker_url()
    start_heartbeat_file(app)
    app.Beat(quiet=True).run()


@signals.setup_logging.connect
def _leave_logging_alone(**_: Any) -> None:
    """Celery adds handlers of its own unless something listens for this."""


@signals.task_prerun.connect
def _set_log_context(task_id: str, task: "Task[Any, Any]", args: tuple[Any, ...], **_: Any) -> None:
    game_id = args[0] if args and task.name.startswith("games.") else None
    log_context.set(LogContext(request_id=task_id, game_id=game_id, task=task.name))


@signals.task_postrun.connect
def _clear_log_context(state: str | None, **_: Any) -> None:
    # Sweeps have no game id. They can run several times a second, so they are not logged.
    if log_context.get().game_id and state == "SUCCESS":
        logger.info("task done")
    log_context.set(EMPTY_CONTEXT)


@signals.worker_ready.connect
def _suppress_shutdown_banner(sender: Any, **_: Any) -> None:
    install_worker_term_handler(sender.controller, verbose=False)  # the banner would bypass the log


@signals.worker_shutting_down.connect
def _signal_shutdown(**_: Any) -> None:
    stopping.set()
