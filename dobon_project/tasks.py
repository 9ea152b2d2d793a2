from celery import shared_task

from .core.api.throttling import forget_full_allowances
from .core.db.locks import alone
from .core.monitoring.metrics_store import forget_old_reports
from .core.realtime.stream_limits import forget_expired_leases
from .ops.cleanup import clean_up


@shared_task(name="dobon.forget_counters")
def forget_counters() -> None:
    forget_full_allowances()
    forget_expired_leases()
    forget_old_reports()


@shared_task(name="dobon.clean_up")
def remove_expired() -> None:
    with alone("clean-up") as is_alone:
        if is_alone:
            clean_up()
