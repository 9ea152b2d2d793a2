"""The games app's Celery tasks. The services do the work.

Beat starts a periodic task only when its condition in `dobon_project.workers.schedule` holds.
A task's `name` differs from its function's because queued messages carry it, so it cannot change.
"""

from datetime import datetime, timedelta
from uuid import UUID

from celery import shared_task

from accounts.services.notifications.channels.push.outbox import send_due_pushes
from dobon_project.core.tasks import has_room, must_give_way, one_at_a_time

from .rules.match.clock import HARD_BOT_PAUSE
from .selectors.notifications import is_still_news
from .services.lobby import matchmaking
from .services.reviews.steps import make_due_reviews
from .services.timers import deadlines, game_emails, hard_bot_turns, reminders, vacations

# Added to each timer task's ETA, because Celery can start a task slightly early.
_MARGIN = timedelta(milliseconds=2)


@shared_task(name="games.sweep")
def sweep_deadlines() -> None:
    """Queue a timer task for each game that is nearly due, and one for each `hard` bot turn."""
    for game_id, due_at in deadlines.claim_due_games():
        fire_deadline.apply_async((str(game_id), due_at.isoformat()), eta=due_at + _MARGIN)
    turns = hard_bot_turns.claim_bot_turns()
    # With no `bots` worker the queue stays full, and the bots play as `normal`.
    if turns and has_room("bots"):
        for game_id, prompt in turns:
            compute_bot_move.apply_async(
                (str(game_id), prompt), expires=HARD_BOT_PAUSE.total_seconds()
            )
    deadlines.record_sweep()


@shared_task(name="games.ring")
def fire_deadline(game_id: str, due_at: str) -> None:
    """The timer task: settle one game at the time that it falls due."""
    deadlines.fire_deadline(UUID(game_id), datetime.fromisoformat(due_at))


@shared_task(name="games.think")
def compute_bot_move(game_id: str, prompt: int) -> None:
    hard_bot_turns.compute_bot_move(UUID(game_id), prompt)


@shared_task(name="games.review")
def make_reviews() -> None:
    """Work on reviews until another task arrives, so that a live bot waits for one decision."""
    make_due_reviews(must_give_way)


@shared_task(name="games.tend")
@one_at_a_time
def run_periodic_jobs() -> None:
    """Run matchmaking, send deadline reminders and finish applying vacations."""
    matchmaking.run_matchmaking()
    reminders.send_due_reminders()
    vacations.apply_pending_vacations()


@shared_task(name="outbox.news")
@one_at_a_time
def send_game_emails() -> None:
    game_emails.send_due_game_emails()


@shared_task(name="outbox.push")
@one_at_a_time
def send_pushes() -> None:
    send_due_pushes(is_still_news)
