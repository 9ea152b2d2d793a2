from celery import shared_task

from .api.throttle import forget_full_allowances
from .live.leases import forget_expired_leases


@shared_task(name="dobon.forget_counters")
def forget_counters() -> None:
    forget_full_allowances()
    forget_expired_leases()
