"""Rate limits and caps, counted in the database so that they hold across processes.

DRF's throttles need a shared cache, and do not count concurrent requests atomically.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from hashlib import sha256
from math import ceil
from typing import Any, Final, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from rest_framework.request import Request

from dobon_project.core.api.problems import THROTTLED, Problem
from dobon_project.core.db import prepared
from dobon_project.core.db.statement import Statement
from dobon_project.models import Allowance

from .addresses import limited_address
from .limit_headers import LimitStatus, record_status
from .limit_settings import Quota, quota_in_force

# The check and the update are one statement, so two requests cannot both take the last token.
# It returns no row if the bucket holds too little.
_CONSUME: Final = """
INSERT INTO dobon_project_allowance AS allowance VALUES ($1, $2::timestamptz + $3::interval)
ON CONFLICT (key) DO UPDATE SET full_at = greatest(allowance.full_at, $2) + $3
WHERE allowance.full_at <= $4 RETURNING full_at
"""

# The same, as parts of another statement. The bucket is locked only after `saved`, so a request
# that waits for a game's row does not hold up its account's others. If one of those has taken the
# last token meanwhile, `full_at` is set to null, which undoes the statement.
BUCKET_HAS_TOKENS: Final = """NOT EXISTS (
    SELECT FROM dobon_project_allowance WHERE key = :bucket AND full_at > :latest_full_at
)"""
CHARGE_BUCKET: Final = """charged AS (
    INSERT INTO dobon_project_allowance AS allowance
    SELECT :bucket, :charged_at::timestamptz + :cost::interval FROM saved
    ON CONFLICT (key) DO UPDATE SET full_at = CASE
        WHEN allowance.full_at <= :latest_full_at
        THEN greatest(allowance.full_at, :charged_at) + :cost
    END
    RETURNING full_at
)"""


class Charge(NamedTuple):
    """One request's draw on one client's bucket, which is stored as the time when it is full."""

    name: str
    key: str
    now: datetime
    tokens: int
    capacity: int
    period: timedelta
    interval: timedelta  # the time in which one token comes back

    @property
    def cost(self) -> timedelta:
        return self.tokens * self.interval

    @property
    def limit(self) -> datetime:
        """The latest `full_at` that admits the charge. A full bucket admits any charge."""
        return self.now + max(0, self.capacity - self.tokens) * self.interval

    def apply(self, request: HttpRequest | Request | None = None) -> None:
        """Take the tokens, or raise a 429 Problem. The reply to `request` reports the balance."""
        if rows := prepared.run(_CONSUME, self.key, self.now, self.cost, self.limit):
            if request:
                self.record(request, full_at=rows[0][0])
            return
        stored = Allowance.objects.filter(key=self.key).values_list("full_at", flat=True)
        wait = max(1, _whole_seconds((stored.first() or self.now) - self.limit))
        if request:
            record_status(request, self._status(remaining=0, reset_seconds=wait))
        raise Problem(THROTTLED, retry_after=wait)

    def record(self, request: HttpRequest | Request, full_at: datetime) -> None:
        """Note for the reply's headers that the charge was accepted, and resulted in `full_at`."""
        until_full = full_at - self.now
        available = self.capacity * self.interval - until_full
        remaining = max(0, available // self.interval)
        # A client that has run out need wait only for the next token.
        reset = until_full if remaining else self.interval - available
        record_status(request, self._status(remaining, _whole_seconds(reset)))

    def _status(self, remaining: int, reset_seconds: int) -> LimitStatus:
        window = _whole_seconds(self.period)
        return LimitStatus(self.name, self.capacity, window, remaining, reset_seconds)


class ChargeIsAccepted(NamedTuple):
    """A request's charge, as a precondition of the statement that commits its change."""

    charge: Charge
    request: Request

    def add_to(self, statement: Statement) -> None:
        charge = self.charge
        statement.require(BUCKET_HAS_TOKENS, bucket=charge.key, latest_full_at=charge.limit)
        statement.add(CHARGE_BUCKET, conflict_on="full_at", charged_at=charge.now, cost=charge.cost)
        statement.select("(SELECT full_at FROM charged)", partial(charge.record, self.request))

    def check(self) -> None:
        self.charge.apply(self.request)


@dataclass(frozen=True)
class RateLimit:
    """A token bucket that holds `requests` tokens, and refills evenly over `per`.

    DOBON_LIMITS changes it by its `name`. Guests are free to make, so work that new accounts could
    multiply also has a `ceiling`, which all the clients at one address share.
    """

    name: str
    requests: int
    per: timedelta
    ceiling: "AddressLimit | None" = None

    @property
    def default(self) -> Quota:
        return Quota(self.requests, self.per)

    def charge(self, who: str, cost: int = 1) -> Charge | None:
        """Return the charge of `cost` tokens to `who`, unapplied. None if the limit is off."""
        if (quota := quota_in_force(self.name, self.default)) is None:
            return None
        period = quota.period or self.per
        interval = max(period // quota.number, timedelta.resolution)
        key = f"{self.name}:{sha256(who.encode()).hexdigest()[:32]}"
        return Charge(self.name, key, timezone.now(), cost, quota.number, period, interval)

    def consume(self, who: str, cost: int = 1) -> None:
        """Charge `who`, or raise a 429 Problem.

        No header reports the balance, which would tell one client about the requests of others.
        """
        if charge := self.charge(who, cost):
            charge.apply()

    def consume_for(self, request: HttpRequest | Request, cost: int = 1) -> None:
        """Charge the request's client and then its ceiling, or raise a 429 Problem.

        The ceiling comes second, so that a client over its own limit takes nothing from the others.
        """
        who = self.client_of(request)
        if who is not None and (charge := self.charge(who, cost)):
            charge.apply(request)
        if self.ceiling:
            self.ceiling.consume_for(request, cost)

    def client_of(self, request: HttpRequest | Request) -> str | None:
        """Return the token's account, or else the address. None if that address is exempt."""
        if isinstance(request, Request) and request.auth:
            return str(request.user.pk)
        return limited_address(request)


class AddressLimit(RateLimit):
    """A rate limit that is charged to the address, whether or not the request has a token."""

    def client_of(self, request: HttpRequest | Request) -> str | None:
        return limited_address(request)


@dataclass(frozen=True)
class CountLimit:
    """A cap on how many of something a client has at one time. DOBON_LIMITS changes it by name."""

    name: str
    count: int

    @property
    def default(self) -> Quota:
        return Quota(self.count)

    @property
    def most(self) -> int | None:
        """The cap in force, or None if it is off."""
        quota = quota_in_force(self.name, self.default)
        return quota.number if quota else None

    def is_reached_by(self, rows: QuerySet[Any]) -> bool:
        most = self.most
        return most is not None and rows.count() >= most


PER_ACCOUNT: Final = RateLimit("account", 1200, timedelta(minutes=1))
# A watcher who long-polls makes a request for every move, and 40 of them may share an address.
PER_ADDRESS: Final = AddressLimit("address", 6000, timedelta(minutes=1))


def delete_idle_counters() -> None:
    """Delete the rows of buckets that have refilled. A missing row means a full bucket."""
    Allowance.objects.filter(full_at__lt=timezone.now()).delete()


def _whole_seconds(duration: timedelta) -> int:
    return ceil(duration.total_seconds())
