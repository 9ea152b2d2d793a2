from celery import shared_task

from .api.throttle import forget_full_allowances
from .cleanup import clean_up
from .database import alone
from .live.leases import forget_expired_leases
from .monitoring.reports import forget_old_reports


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
