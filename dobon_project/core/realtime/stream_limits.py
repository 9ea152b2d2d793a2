"""Limits the streams that one client has open, counted across processes with `Lease` rows."""

from collections.abc import Collection
from datetime import timedelta
from typing import Final, cast
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from dobon_project.core.api.problems import THROTTLED, Problem
from dobon_project.core.api.rate_limiting.throttling import CountLimit
from dobon_project.core.db import prepared
from dobon_project.core.db.locks import advisory_xact_lock
from dobon_project.models import Lease

STREAMS_PER_ACCOUNT: Final = CountLimit("streams", 50)
STREAMS_PER_ADDRESS: Final = CountLimit("streams-address", 100)  # for watchers with no token
RENEW_SECONDS: Final = 20

_LEASE_LIFETIME: Final = timedelta(seconds=3 * RENEW_SECONDS)

# Gives holder $1 a lease until $4, unless it has $2 that are unexpired at $3.
_ACQUIRE: Final = """
INSERT INTO dobon_project_lease (id, holder, expires_at) SELECT gen_random_uuid(), $1, $4
WHERE (SELECT count(*) FROM dobon_project_lease WHERE holder = $1 AND expires_at > $3) < $2
RETURNING id
"""


def acquire_lease(holder: str | None, limit: CountLimit) -> UUID | None:
    """Count a new stream, or raise a 429 Problem. An exempt client has no `holder`."""
    most = limit.most
    if holder is None or most is None:
        return None
    now = timezone.now()
    with transaction.atomic():
        advisory_xact_lock(f"streams:{holder}")
        for (lease,) in prepared.run(_ACQUIRE, holder, most, now, now + _LEASE_LIFETIME):
            return cast(UUID, lease)
    detail = _("You have %d streams open already. Close one first.") % most
    raise Problem(THROTTLED, detail, retry_after=RENEW_SECONDS)


def renew_leases(ids: Collection[UUID]) -> None:
    Lease.objects.filter(id__in=ids).update(expires_at=timezone.now() + _LEASE_LIFETIME)


def release_lease(lease: UUID) -> None:
    prepared.run("DELETE FROM dobon_project_lease WHERE id = $1", lease)


def delete_expired_leases() -> None:
    Lease.objects.filter(expires_at__lt=timezone.now()).delete()
