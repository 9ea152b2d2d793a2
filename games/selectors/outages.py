"""An outage costs nobody a turn: which deadlines it excuses."""

from datetime import datetime, timedelta
from typing import Final

from django.db import connection

from games.models import Outage

TIME_TO_RECONNECT: Final = timedelta(seconds=3)
_CLOCK_SKEW: Final = timedelta(seconds=1)  # outages are dated by the database

WEB_PROCESS_LOCK: Final = 0xD0B0

# No row if the service is up, or has never been. By the database's clock alone, so that a
# machine whose own is wrong cannot make the others look absent.
SERVICE_IS_DOWN: Final = f"""
    FROM games_presence WHERE at < clock_timestamp() - interval '2 seconds' OR NOT EXISTS (
        SELECT FROM pg_locks JOIN pg_database ON database = pg_database.oid
        WHERE locktype = 'advisory' AND (classid, objid, objsubid) = (0, {WEB_PROCESS_LOCK}, 1)
        AND datname = current_database()
    )
"""


def timers_paused(now: datetime) -> bool:
    """While no player can be served, and then for long enough that clients can come back."""
    just_ended = Outage.objects.filter(ended_at__range=(now - TIME_TO_RECONNECT, now + _CLOCK_SKEW))
    return downtime() is not None or just_ended.exists()


def fell_in_outage(opened_at: datetime, due_at: datetime, now: datetime) -> bool:
    """Whether a clock that ran between these moments has to start afresh."""
    # Asked first: an outage that ends in between is then among the stored ones.
    down_for = downtime()
    outages = list(Outage.objects.filter(ended_at__gt=opened_at, started_at__lte=due_at))
    if down_for is not None:
        outages.append(Outage(started_at=now - down_for, ended_at=now))
    return any(outage.started_at <= due_at <= _end_of_grace_period(outage) for outage in outages)


def downtime() -> timedelta | None:
    """How long the service has been down, if it is now."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT clock_timestamp() - at {SERVICE_IS_DOWN}")
        row = cursor.fetchone()
    return row[0] if row else None


def _end_of_grace_period(outage: Outage) -> datetime:
    """Players come back slowly: the longer it was down, the longer since they gave up trying."""
    return outage.ended_at + (outage.ended_at - outage.started_at) + TIME_TO_RECONNECT
