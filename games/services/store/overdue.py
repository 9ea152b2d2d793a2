"""Settling a game: applying what is overdue, unless the delay was the service's fault."""

from datetime import datetime, timedelta
from typing import Final, Literal, TypeAlias

from accounts.models import Account
from dobon_project.core.monitoring.metrics import observe_timer_lateness
from games.models import Game
from games.referee import Referee
from games.rules.match.clock import due_at, has_actions_left, is_bots_turn, is_due, prompt_due_at
from games.selectors.outages import fell_in_outage, restarts_of_open_prompt, unserved_moves
from games.selectors.turns import players_waited_on

from .draft import Draft
from .save import save_draft

# What to do about a game clock that has run out, in place of a time-out.
_Excuse: TypeAlias = Literal["restart", "wait"]

# How long a time-out waits for a move that arrived in time. After that the move counts as failed.
_WAIT_FOR_MOVE: Final = timedelta(seconds=5)
# A player can make their own moves fail, by flooding the server, and must not stall a game.
_MAX_RESTARTS: Final = 3
# Nobody waits for a deserted round, so its batches are small and other deadlines are not late.
_CLOSING_BATCH: Final = 100


def is_overdue_for_requests(game: Game, now: datetime) -> bool:
    """Whether a request should settle the game. Only a worker goes on with a deserted round."""
    return is_due(due_at(game.match), now) and not game.match.closing


def apply_overdue(
    game: Game, now: datetime, caller: Account | None = None, received_at: datetime | None = None
) -> Game:
    """Commit whatever is overdue at `now`, and return the game. This can raise `Conflict`."""
    excuse = _find_excuse(game, now, caller, received_at)
    if excuse == "wait":
        return game
    referee = Referee(game.match, now)
    if game.match.closing:
        referee.max_actions = _CLOSING_BATCH
    if excuse == "restart":
        referee.restart_clock()
    referee.settle(present=caller.id if caller else None, plan=game.read_plan())
    settled = save_draft(Draft(game, referee))
    if referee.entries and game.due_at and not (excuse or has_actions_left(game.match)):
        observe_timer_lateness(max(now - game.due_at, timedelta()))
    return settled


def _find_excuse(
    game: Game, now: datetime, caller: Account | None, received_at: datetime | None
) -> _Excuse | None:
    """Find whether an outage, or a move that was not served, excuses an expired game clock.

    Nothing is queried unless the clock has run out, so an ordinary move costs no query.
    """
    match, due = game.match, prompt_due_at(game.match)
    if not (match.opened_at and due and due <= now):
        return None
    if is_bots_turn(match) or has_actions_left(match):
        return None
    if fell_in_outage(match.opened_at, due, now):
        return "restart"
    waited_on = players_waited_on(match)
    unserved = unserved_moves(game.id, waited_on, match.opened_at, due)
    failed = any(move.failed or now >= due + _WAIT_FOR_MOVE for move in unserved)
    if failed and restarts_of_open_prompt(game.id) < _MAX_RESTARTS:
        return "restart"
    if caller and caller.id in waited_on and received_at and received_at < due:
        return "wait"  # for this very request
    return "wait" if unserved and not failed else None
