"""Firing deadlines: the sweep that finds due games, and the timer task that settles each.

`Game.due_at` is the only record of what is due. Celery just runs the task on time, so a lost
message loses nothing.
"""

from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q

from dobon_project.core import timestamps
from games.models import Game, Heartbeat
from games.selectors.outages import timers_paused
from games.services.store.locking import settle

# How long before its due time a game is claimed: two sweep intervals, and less than any time limit.
LOOK_AHEAD: Final = timedelta(milliseconds=500)
RETRY_AFTER: Final = timedelta(seconds=2)
MAX_GAMES_PER_SWEEP: Final = 500

_HEARTBEAT_INTERVAL: Final = timedelta(seconds=1)
_STOPPED_AFTER: Final = timedelta(seconds=5)  # with an older heartbeat, the sweep counts as down


@transaction.atomic
def claim_due_games() -> list[tuple[UUID, datetime]]:
    """Claim the games that need a timer task, and return each one's id and due time.

    A game is claimed once, and again only if it is still due after `RETRY_AFTER`, because its task
    was lost or raised. Such retries go last, so that broken games cannot crowd out the others.
    Nothing is claimed during an outage or just after one.
    """
    now = timestamps.now()
    unclaimed = Q(alarmed_at=None) | Q(alarmed_at__lt=now - RETRY_AFTER)
    due = (
        Game.objects.filter(unclaimed, due_at__lte=now + LOOK_AHEAD)
        .select_for_update(no_key=True, skip_locked=True)
        .order_by(F("alarmed_at").asc(nulls_first=True), "due_at")
    )
    claimed = [(id, at) for id, at in due.values_list("id", "due_at")[:MAX_GAMES_PER_SWEEP] if at]
    if not claimed or timers_paused(now):
        return []
    Game.objects.filter(id__in=[id for id, _ in claimed]).update(alarmed_at=now)
    return claimed


def fire_deadline(game_id: UUID, due_at: datetime) -> None:
    """Settle the game, for the timer task that was queued for `due_at`.

    A late, early or repeated call is harmless, because the game's own state decides what is due.
    """
    if settle(game_id).due_at == due_at:
        # The task ran early, as machines' clocks differ. Let the next sweep claim the game again.
        Game.objects.filter(id=game_id, due_at=due_at).update(alarmed_at=None)


def record_sweep() -> None:
    """Update the sweep's heartbeat, at most once in each `_HEARTBEAT_INTERVAL`."""
    now = timestamps.now()
    if not Heartbeat.objects.filter(at__range=(now - _HEARTBEAT_INTERVAL, now)).exists():
        Heartbeat.objects.update_or_create(id=1, defaults={"at": now})


def has_swept_recently() -> bool:
    return has_swept_since(timestamps.now() - _STOPPED_AFTER)


def has_swept_since(moment: datetime) -> bool:
    return Heartbeat.objects.filter(at__gt=moment).exists()
