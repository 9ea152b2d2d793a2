"""Finding games that are about to move by themselves. Celery is the alarm, never the record."""

from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q

from dobon_project.core import timestamps
from games.models import Game, Heartbeat
from games.selectors.outages import games_stand_still
from games.services.store.locking import settle

LOOK_AHEAD: Final = timedelta(milliseconds=500)  # two sweeps, and less than any deadline
ALARM_LOST_AFTER: Final = timedelta(seconds=2)
MAX_ALARMS: Final = 500

_HEARTBEAT_EVERY: Final = timedelta(seconds=1)
_STOPPED_AFTER: Final = timedelta(seconds=5)


@transaction.atomic
def take_alarms() -> list[tuple[UUID, datetime]]:
    """The games that need an alarm set, and when each should ring.

    A game gets one alarm, and another only if it is still due a while later: its message was
    lost, or it raised. Those go last, so that broken games cannot crowd out sound ones.
    """
    now = timestamps.now()
    unalarmed = Q(alarmed_at=None) | Q(alarmed_at__lt=now - ALARM_LOST_AFTER)
    due = (
        Game.objects.filter(unalarmed, due_at__lte=now + LOOK_AHEAD)
        .select_for_update(no_key=True, skip_locked=True)
        .order_by(F("alarmed_at").asc(nulls_first=True), "due_at")
    )
    alarms = [(id, at) for id, at in due.values_list("id", "due_at")[:MAX_ALARMS] if at]
    if not alarms or games_stand_still(now):
        return []
    Game.objects.filter(id__in=[id for id, _ in alarms]).update(alarmed_at=now)
    return alarms


def ring(game_id: UUID, due_at: datetime) -> None:
    """Harmless when late, early or repeated: the game itself knows what is due."""
    if settle(game_id).due_at == due_at:
        # Early, by another machine's clock. Let the next sweep try again.
        Game.objects.filter(id=game_id, due_at=due_at).update(alarmed_at=None)


def note_sweep() -> None:
    now = timestamps.now()
    if not Heartbeat.objects.filter(at__range=(now - _HEARTBEAT_EVERY, now)).exists():
        Heartbeat.objects.update_or_create(id=1, defaults={"at": now})


def timers_are_ticking() -> bool:
    return has_swept_since(timestamps.now() - _STOPPED_AFTER)


def has_swept_since(moment: datetime) -> bool:
    return Heartbeat.objects.filter(at__gt=moment).exists()
