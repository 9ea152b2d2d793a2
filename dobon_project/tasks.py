"""Periodic clean-up tasks. Their names are fixed, as queued messages refer to them."""

from celery import shared_task

from games.services.timers.unserved_moves import delete_old_unserved_moves

from .core.api.rate_limiting.throttling import delete_idle_counters
from .core.monitoring.metrics_store import delete_old_metrics
from .core.realtime.stream_limits import delete_expired_leases
from .core.tasks import one_at_a_time
from .ops.cleanup import clean_up


@shared_task(name="dobon.forget_counters")
@one_at_a_time
def delete_expired_counters() -> None:
    delete_idle_counters()
    delete_expired_leases()
    delete_old_metrics()
    delete_old_unserved_moves()


@shared_task(name="dobon.clean_up")
@one_at_a_time
def remove_expired() -> None:
    clean_up()
