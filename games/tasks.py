from datetime import datetime, timedelta
from uuid import UUID

from celery import shared_task

from dobon_project.core.db.locks import try_advisory_lock

from .rules.match.clock import THINKING_PAUSE
from .services.lobby import matchmaking
from .services.timers import bot_turns, deadlines, reminders, turn_emails, vacations

# Celery's timer can run a hair ahead of the wall clock.
_MARGIN = timedelta(milliseconds=2)


@shared_task(name="games.sweep")
def sweep() -> None:
    for game_id, due_at in deadlines.take_alarms():
        ring.apply_async((str(game_id), due_at.isoformat()), eta=due_at + _MARGIN)
    for game_id, prompt in bot_turns.take_thoughts():
        think.apply_async((str(game_id), prompt), expires=THINKING_PAUSE.total_seconds())
    deadlines.note_sweep()


@shared_task(name="games.ring")
def ring(game_id: str, due_at: str) -> None:
    deadlines.ring(UUID(game_id), datetime.fromisoformat(due_at))


@shared_task(name="games.think")
def think(game_id: str, prompt: int) -> None:
    bot_turns.think(UUID(game_id), prompt)


@shared_task(name="games.tend")
def tend() -> None:
    """One at a time, so that a long pass takes only one thread from the deadlines."""
    with try_advisory_lock("tend") as acquired:
        if acquired:
            matchmaking.match_tickets()
            reminders.remind()
            vacations.tell_remaining_games()


@shared_task(name="outbox.news")
def mail_news() -> None:
    turn_emails.mail_due_news()
