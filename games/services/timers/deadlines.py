"""Finding games that are about to move by themselves. Celery is the alarm, never the record."""

from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q

from dobon_project.core import timestamps
from games.models import Game, Heartbeat
from games.selectors.outages import timers_paused
from games.services.store.locking import settle

LOOK_AHEAD: Final = timedelta(milliseconds=500)  # two sweeps, and less than any deadline
RETRY_AFTER: Final = timedelta(seconds=2)
MAX_GAMES_PER_SWEEP: Final = 500

_HEARTBEAT_INTERVAL: Final = timedelta(seconds=1)
_STOPPED_AFTER: Final = timedelta(seconds=5)


@transaction.atomic
def claim_due_games() -> list[tuple[UUID, datetime]]:
    """The games that need an alarm set, and when each should ring.

    A game gets one alarm, and another only if it is still due a while later: its message was
    lost, or it raised. Those go last, so that broken games cannot crowd out sound ones.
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
    """Harmless when late, early or repeated: the game itself knows what is due."""
    if settle(game_id).due_at == due_at:
        # Early, by another machine's clock. Let the next sweep try again.
        Game.objects.filter(id=game_id, due_at=due_at).update(alarmed_at=None)


def record_sweep() -> None:
    now = timestamps.now()
    if not Heartbeat.objects.filter(at__range=(now - _HEARTBEAT_INTERVAL, now)).exists():
        Heartbeat.objects.update_or_create(id=1, defaults={"at": now})


def has_swept_recently() -> bool:
    return has_swept_since(timestamps.now() - _STOPPED_AFTER)


def has_swept_since(moment: datetime) -> bool:
    return Heartbeat.objects.filter(at__gt=moment).exists()
