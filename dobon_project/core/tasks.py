"""Helpers that keep Celery tasks from filling a queue or a worker's threads."""

from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import Final

from celery import current_app
from celery.worker.state import reserved_requests

from .shutdown import stopping

# A queue this long has no worker, or one that is behind. More messages would only expire in it.
MAX_QUEUE_LENGTH: Final = 10


def one_at_a_time(task: Callable[[], None]) -> Callable[[], None]:
    """Skip a periodic task while its last run is still going, so that it takes only one thread.

    The lock is this process's own, so that a frozen worker stops no other. The task must therefore
    be safe to run in several workers at once.
    """
    running = Lock()

    @wraps(task)
    def run_unless_running() -> None:
        if running.acquire(blocking=False):
            try:
                task()
            finally:
                running.release()

    return run_unless_running


def must_give_way() -> bool:
    """Whether a worker with one thread has another task waiting for it, or is to stop."""
    return len(reserved_requests) > 1 or stopping.is_set()  # the running task is one of them


def has_room(queue: str) -> bool:
    return queue_length(queue) < MAX_QUEUE_LENGTH


def queue_length(name: str) -> int:
    """Return how many messages wait in the queue, not counting those that a worker has read."""
    with current_app.connection_or_acquire() as connection:
        queue = current_app.amqp.queues[name].bind(connection.default_channel)
        # The retry replaces a pooled connection to a broker that has since restarted.
        declare = connection.ensure(queue, queue.queue_declare, max_retries=1, interval_start=0)
        return int(declare().message_count)
