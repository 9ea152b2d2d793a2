"""`locked_game`: the transaction in which requests and timer tasks change a game."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction

from accounts.models import Account
from dobon_project.core import timestamps
from dobon_project.core.api.problems import Problem
from dobon_project.core.monitoring.metrics import observe_timer_lateness
from games.models import Game
from games.problems import NO_SUCH_GAME, NOT_SEATED
from games.referee import Referee
from games.rules.match.clock import is_bots_turn, prompt_due_at
from games.rules.match.seats import Seat
from games.rules.moves import IllegalAction, Refusal
from games.selectors.outages import fell_in_outage

from .load import fetch_game
from .save import save_game


class ActionRejected(Exception):
    """The rules refused an action. `game` is the current game, with overdue deadlines settled."""

    def __init__(self, refusal: Refusal, game: Game) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.game = game


@dataclass(frozen=True)
class LockedGame:
    """What `locked_game` yields. Act through `referee`, and read the state from `referee.match`.

    `game` is brought up to date only when the `with` block ends.
    """

    game: Game
    referee: Referee

    def seat_of(self, account: Account) -> Seat:
        if seat := self.referee.match.seat_of(account.id):
            return seat
        raise Problem(NOT_SEATED)


@contextmanager
def locked_game(game_id: UUID, caller: Account | None = None) -> Iterator[LockedGame]:
    """Lock the game's row, settle what is overdue, run the `with` block, then save and commit.

    `caller` is the account that is making the request, if any. It must be able to see the game.

    If the block raises `Problem` or `IllegalAction`, the transaction still commits, so that what
    was settled is kept. The error is raised afterwards, `IllegalAction` as `ActionRejected`. The
    block must therefore make all of its checks before its first action or write.
    """
    rejection: Exception | None = None
    with transaction.atomic():
        game = lock_game_row(game_id)
        if caller:
            check_visible(game, caller)
        # The time is read under the lock, so that the log's times never run backwards.
        referee = Referee(game.match, timestamps.now())
        _apply_overdue(game, referee, caller)
        try:
            yield LockedGame(game, referee)
        except IllegalAction as illegal:
            rejection = ActionRejected(illegal.refusal, game)
        except Problem as problem:
            rejection = problem
        save_game(game, referee.match, referee.entries)
    if rejection:
        raise rejection


def settle(game_id: UUID) -> Game:
    """Apply whatever is overdue in the game, commit, and return the game."""
    with locked_game(game_id) as locked:
        return locked.game


def lock_game_row(game_id: UUID) -> Game:
    """Lock and load the game in the caller's transaction, without settling it."""
    return fetch_game(game_id, lock=True)


def check_visible(game: Game, viewer: Account | None) -> None:
    """Raise a 404 for a private game, unless the viewer created it or has an invitation to it."""
    if game.visibility != "private" or (viewer and viewer.id == game.creator_id):
        return
    if not (viewer and game.invitations.filter(account=viewer).exists()):
        raise Problem(NO_SUCH_GAME)


def _apply_overdue(game: Game, referee: Referee, caller: Account | None) -> None:
    """Have the referee apply what is overdue. A clock that expired in an outage is restarted."""
    in_outage = _expired_in_outage(referee)
    if in_outage:
        referee.restart_clock()
    referee.settle(present=caller.id if caller else None, plan=game.read_plan())
    if referee.entries and game.due_at and not in_outage:
        observe_timer_lateness(max(referee.now - game.due_at, timedelta()))


def _expired_in_outage(referee: Referee) -> bool:
    """Whether the game clock has run out and an outage excuses it.

    Outages are queried only when the clock has run out, so an ordinary move costs no query.
    """
    match, now = referee.match, referee.now
    due = prompt_due_at(match)
    if not (match.opened_at and due and due <= now) or is_bots_turn(match):
        return False
    return fell_in_outage(match.opened_at, due, now)
