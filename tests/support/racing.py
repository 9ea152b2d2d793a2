"""Runs actions concurrently, each in its own thread and on its own database connection."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection, transaction

from .service import eventually


def at_once(*actions):
    """Releases the actions together and returns their results. Any of them may win a lock."""
    barrier = Barrier(len(actions))

    def run(action):
        try:
            connection.ensure_connection()
            barrier.wait()
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def in_lock_order(take_lock, *actions):
    """Makes the actions contend for one lock and win it in the order given. Returns their results.

    This thread holds the lock, and starts each action once PostgreSQL shows that the earlier ones
    are blocked. PostgreSQL grants a released lock to its waiters in the order that they came.
    """

    def run(action):
        try:
            return action()
        finally:
            connection.close()

    def all_are_blocked():
        for future in started:
            assert not future.done(), f"an action did not wait for the lock: {future.result()}"
        with connection.cursor() as cursor:
            cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
            return cursor.fetchone() == (len(started),)

    started = []
    with ThreadPoolExecutor(len(actions)) as pool, transaction.atomic():
        take_lock()
        for action in actions:
            started.append(pool.submit(run, action))
            eventually(all_are_blocked, every=0.005)
    return [future.result() for future in started]
