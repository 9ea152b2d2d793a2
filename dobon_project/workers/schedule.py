"""The periodic tasks, and the query that tells which of them have work."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from dobon_project.core import timestamps
from dobon_project.core.db import prepared
from games.services.reviews.steps import REVIEW_IS_DUE
from games.services.timers import deadlines, hard_bot_turns

TICK_SECONDS: Final = 0.25


class PeriodicTask(NamedTuple):
    name: str
    expires: float  # seconds after which a worker discards the message
    # An SQL condition, in which $1 is the time. It must hold whenever the task would do something.
    has_work: str | None = None
    check_every: float = 1
    send_every: float = math.inf  # the task is sent this often even if it has no work


# The conditions compare with min(), which always reads one end of an index. For EXISTS, the plan of
# a prepared statement could scan the table.
_REMINDER_IS_DUE: Final = "(SELECT min(remind_at) FROM games_game) <= $1"
_VACATION_IS_PENDING: Final = "(SELECT min(id) FROM games_vacation WHERE untold) IS NOT NULL"
_DELIVERY_IS_DUE: Final = "(SELECT min(due_at) FROM accounts_delivery) <= $1"
_PUSH_IS_DUE: Final = "(SELECT min(due_at) FROM accounts_push) <= $1"
# Enough tickets ask for the same game, or one of them has expired or now takes bots.
_TICKETS_ARE_READY: Final = """EXISTS (
    SELECT FROM games_ticket WHERE game_id IS NULL GROUP BY ruleset, pace, players, ranked, pool
    HAVING count(*) >= players OR min(expires_at) <= $1
        OR min(queued_at + bots_after_seconds * interval '1 second') <= $1
)"""


def _email_is_due(kind: str) -> str:
    return f"(SELECT min(due_at) FROM accounts_letter WHERE kind = '{kind}') <= $1"


SWEEP: Final = PeriodicTask(
    "games.sweep",
    expires=2,
    has_work=f"{deadlines.GAME_IS_DUE} OR {hard_bot_turns.TURN_IS_UNCLAIMED}",
    check_every=TICK_SECONDS,
    send_every=2,  # a recent sweep is what tells /readyz that beat and the worker are alive
)
SCHEDULE: Final = (
    SWEEP,
    PeriodicTask(
        "games.tend",
        expires=1,
        has_work=f"{_TICKETS_ARE_READY} OR {_REMINDER_IS_DUE} OR {_VACATION_IS_PENDING}",
    ),
    PeriodicTask("games.review", expires=2, has_work=REVIEW_IS_DUE, check_every=TICK_SECONDS),
    PeriodicTask("outbox.sweep", expires=5, has_work=_DELIVERY_IS_DUE),
    PeriodicTask("outbox.push", expires=5, has_work=_PUSH_IS_DUE),
    PeriodicTask("outbox.reset", expires=5, has_work=_email_is_due("reset")),
    PeriodicTask("outbox.verify", expires=5, has_work=_email_is_due("verify")),
    PeriodicTask("outbox.news", expires=10, has_work=_email_is_due("news"), check_every=10),
    PeriodicTask("dobon.forget_counters", expires=60, send_every=600),
    PeriodicTask("dobon.clean_up", expires=60, send_every=600),
)


def with_work(tasks: Sequence[PeriodicTask]) -> list[PeriodicTask]:
    """Return those of the tasks that have work now. One statement checks them all."""
    checked = [task for task in tasks if task.has_work]
    if not checked:
        return []
    conditions = ", ".join(f"({task.has_work})" for task in checked)
    (answers,) = prepared.run(f"SELECT {conditions}", timestamps.now())
    return [task for task, has_work in zip(checked, answers, strict=True) if has_work]
