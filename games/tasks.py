from datetime import datetime, timedelta
from uuid import UUID

from celery import shared_task

from .services import deadlines

# Celery's timer can run a hair ahead of the wall clock.
_MARGIN = timedelta(milliseconds=2)


@shared_task(name="games.sweep")
def sweep() -> None:
    for game_id, due_at in deadlines.take_alarms():
        ring.apply_async((str(game_id), due_at.isoformat()), eta=due_at + _MARGIN)
    deadlines.note_sweep()


@shared_task(name="games.ring")
def ring(game_id: str, due_at: str) -> None:
    deadlines.ring(UUID(game_id), datetime.fromisoformat(due_at))
