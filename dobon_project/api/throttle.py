"""Rate limits. They are counted in the database, so they hold across processes."""

from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import Any, Final

from django.conf import settings
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone
from rest_framework.request import Request

from dobon_project.models import Allowance

from .problems import THROTTLED, Problem

# One statement, so that concurrent requests cannot both take the last of an allowance.
_SPEND: Final = """
INSERT INTO dobon_project_allowance AS allowance VALUES (%(key)s, %(now)s + %(cost)s)
ON CONFLICT (key) DO UPDATE SET full_at = greatest(allowance.full_at, %(now)s) + %(cost)s
WHERE allowance.full_at <= %(limit)s
"""


@dataclass(frozen=True)
class Rate:
    """Up to `requests` at once, and they come back evenly over `per`."""

    name: str
    requests: int
    per: timedelta

    def spend(self, who: str) -> None:
        if not settings.THROTTLE:
            return
        now, cost = timezone.now(), self.per / self.requests
        key, limit = f"{self.name}:{sha256(who.encode()).hexdigest()[:32]}", now + self.per - cost
        with connection.cursor() as cursor:
            values: dict[str, Any] = {"key": key, "now": now, "cost": cost, "limit": limit}
            cursor.execute(_SPEND, values)
            if cursor.rowcount:
                return
        full_at = Allowance.objects.filter(key=key).values_list("full_at", flat=True).first() or now
        raise Problem(THROTTLED, retry_after=max(1, ceil((full_at - limit).total_seconds())))


PER_ACCOUNT: Final = Rate("account", 1200, timedelta(minutes=1))
PER_ADDRESS: Final = Rate("address", 600, timedelta(minutes=1))


def address_of(request: HttpRequest | Request) -> str:
    """The client's address, which the server has already taken from any trusted proxy."""
    given: str = request.META.get("REMOTE_ADDR", "")
    try:
        address = ip_address(given)
    except ValueError:
        return given
    if isinstance(address, IPv6Address):  # one household has a whole /64
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


def forget_full_allowances() -> None:
    Allowance.objects.filter(full_at__lt=timezone.now()).delete()
