"""Rate limits, counted in the database so that they hold across processes.

DRF's throttles need a shared cache, and do not count concurrent requests atomically.
"""

from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import Final

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from rest_framework.request import Request

from dobon_project.core.db import prepared
from dobon_project.models import Allowance

from .problems import THROTTLED, Problem

# The check and the update are one statement, so two requests cannot both take the last token.
_CONSUME: Final = """
INSERT INTO dobon_project_allowance AS allowance VALUES ($1, $2::timestamptz + $3::interval)
ON CONFLICT (key) DO UPDATE SET full_at = greatest(allowance.full_at, $2) + $3
WHERE allowance.full_at <= $4 RETURNING 1
"""


@dataclass(frozen=True)
class RateLimit:
    """A token bucket that holds `requests` tokens, and refills evenly over `per`."""

    name: str
    requests: int
    per: timedelta

    def consume(self, who: str) -> None:
        """Count one request by `who`, or raise a 429 Problem if the bucket is empty."""
        if not settings.THROTTLE:
            return
        now, cost = timezone.now(), self.per / self.requests
        key, limit = f"{self.name}:{sha256(who.encode()).hexdigest()[:32]}", now + self.per - cost
        if prepared.run(_CONSUME, key, now, cost, limit):
            return
        full_at = Allowance.objects.filter(key=key).values_list("full_at", flat=True).first() or now
        raise Problem(THROTTLED, retry_after=max(1, ceil((full_at - limit).total_seconds())))


PER_ACCOUNT: Final = RateLimit("account", 1200, timedelta(minutes=1))
PER_ADDRESS: Final = RateLimit("address", 600, timedelta(minutes=1))


def client_address(request: HttpRequest | Request) -> str:
    """Return the address to count a client by. Trusted proxies are already accounted for."""
    given: str = request.META.get("REMOTE_ADDR", "")
    try:
        address = ip_address(given)
    except ValueError:
        return given
    if isinstance(address, IPv6Address):  # one household has a whole /64
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


def delete_idle_counters() -> None:
    """Delete the rows of buckets that have refilled. A missing row means a full bucket."""
    Allowance.objects.filter(full_at__lt=timezone.now()).delete()
