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
def sweep_deadlines() -> None:
    for game_id, due_at in deadlines.claim_due_games():
        fire_deadline.apply_async((str(game_id), due_at.isoformat()), eta=due_at + _MARGIN)
    for game_id, prompt in bot_turns.claim_bot_turns():
        compute_bot_move.apply_async((str(game_id), prompt), expires=THINKING_PAUSE.total_seconds())
    deadlines.record_sweep()


@shared_task(name="games.ring")
def fire_deadline(game_id: str, due_at: str) -> None:
    deadlines.fire_deadline(UUID(game_id), datetime.fromisoformat(due_at))


@shared_task(name="games.think")
def compute_bot_move(game_id: str, prompt: int) -> None:
    bot_turns.compute_bot_move(UUID(game_id), prompt)


@shared_task(name="games.tend")
def run_periodic_jobs() -> None:
    """One at a time, so that a long pass takes only one thread from the deadlines."""
    with try_advisory_lock("tend") as acquired:
        if acquired:
            matchmaking.run_matchmaking()
            reminders.send_due_reminders()
            vacations.apply_pending_vacations()


@shared_task(name="outbox.news")
def send_turn_emails() -> None:
    turn_emails.send_due_turn_emails()
