"""Whether the service is down, and which deadlines an outage excuses.

Nobody loses a turn to an outage. `games.services.timers.web_heartbeat` records the outages.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db import connection
from django.db.models import Q, QuerySet

from dobon_project.core.db import prepared
from games.models import Move, Outage, UnservedMove

TIME_TO_RECONNECT: Final = timedelta(seconds=3)
_CLOCK_SKEW: Final = timedelta(seconds=1)  # outages are dated by the database's clock

# The key of the shared advisory lock that every running web process holds.
WEB_PROCESS_LOCK: Final = 0xD0B0

# A FROM clause that gives the web heartbeat's row if the service is down: the heartbeat is stale,
# or no process holds the lock. It gives no row if the service is up, or has never run. It uses only
# the database's clock, so that a machine with a wrong clock cannot make the others seem down.
SERVICE_IS_DOWN: Final = f"""
    FROM games_presence WHERE at < clock_timestamp() - interval '2 seconds' OR NOT EXISTS (
        SELECT FROM pg_locks JOIN pg_database ON database = pg_database.oid
        WHERE locktype = 'advisory' AND (classid, objid, objsubid) = (0, {WEB_PROCESS_LOCK}, 1)
        AND datname = current_database()
    )
"""

HEARTBEAT_APPLICATION: Final = "dobon-heartbeat"

# After half a minute, a load balancer has stopped sending requests to a frozen process.
_FROZEN_WEB_PROCESSES: Final = f"""
SELECT pid FROM pg_stat_activity
WHERE application_name = '{HEARTBEAT_APPLICATION}' AND datname = current_database()
AND clock_timestamp() - state_change BETWEEN '1 second' AND '30 seconds'
"""


def timers_paused(now: datetime) -> bool:
    """Whether to queue no timer tasks: the service is down, or clients are still reconnecting."""
    just_ended = Outage.objects.filter(ended_at__range=(now - TIME_TO_RECONNECT, now + _CLOCK_SKEW))
    return downtime() is not None or just_ended.exists()


def fell_in_outage(opened_at: datetime, due_at: datetime, now: datetime) -> bool:
    """Whether an outage excuses a game clock that started at `opened_at` and ran out at `due_at`.

    The clock must have run during the outage, and run out before the end of its grace period.
    While one of several web processes is frozen, any clock is excused: a move may be waiting in it.
    """
    # Check for a current outage first: one that ends between the queries is seen by the second.
    down_for = downtime()
    outages = list(Outage.objects.filter(ended_at__gt=opened_at, started_at__lte=due_at))
    if down_for is not None:
        outages.append(Outage(started_at=now - down_for, ended_at=now))
    covered = any(outage.started_at <= due_at <= _end_of_grace_period(outage) for outage in outages)
    return covered or bool(prepared.run(_FROZEN_WEB_PROCESSES))


def unserved_moves(
    game_id: UUID, accounts: Sequence[UUID], opened_at: datetime, due_at: datetime
) -> list[UnservedMove]:
    """The accounts' moves that bear on a game clock which runs from `opened_at` to `due_at`.

    Those are the moves that have failed since it started, and those that came in time for the open
    prompt and still wait. The clock may have been restarted since they came.
    """
    failed = Q(failed=True, received_at__gte=opened_at)
    since = _prompt_openings(game_id).values("at")[:1]
    waiting = Q(failed=False, received_at__gte=since, received_at__lt=due_at)
    return list(UnservedMove.objects.filter(failed | waiting, game=game_id, account__in=accounts))


def restarts_of_open_prompt(game_id: UUID) -> int:
    """How often the game clock has been restarted since the game's latest prompt opened."""
    since = _prompt_openings(game_id).values("number")[:1]
    return Move.objects.filter(game=game_id, number__gt=since, action__type="restart_clock").count()


def downtime() -> timedelta | None:
    """How long the service has been down, or None if it is up."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT clock_timestamp() - at {SERVICE_IS_DOWN}")
        row = cursor.fetchone()
    return row[0] if row else None


def _prompt_openings(game_id: UUID) -> QuerySet[Move]:
    """The log entries that opened a prompt, the latest first."""
    log = Move.objects.filter(game=game_id).order_by("-number")
    return log.filter(events__contains=[{"type": "prompt_opened"}])


def _end_of_grace_period(outage: Outage) -> datetime:
    """The time until which deadlines are excused after an outage.

    The grace period grows with the outage, because players who have given up trying take longer to
    come back.
    """
    return outage.ended_at + (outage.ended_at - outage.started_at) + TIME_TO_RECONNECT
