"""`change_game` and `settle`: how requests and timer tasks change a game."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Final, TypeAlias, TypeVar
from uuid import UUID

from accounts.models import Account
from dobon_project.core import timestamps
from dobon_project.core.api.problems import UNAVAILABLE, Problem
from dobon_project.core.db.statement import Conflict
from games.models import Game
from games.problems import NO_SUCH_GAME
from games.referee import Referee
from games.rules.match.clock import due_at, is_due
from games.rules.moves import IllegalAction

from .draft import Draft
from .load import cached_game, fetch_game, remember
from .overdue import apply_overdue, is_overdue_for_requests
from .save import save_draft

T = TypeVar("T")

# A change can run more than once, so it must write only through its draft.
Change: TypeAlias = Callable[[Draft], object]

# Each failed attempt means that another change was committed, so only a flood uses them all.
_MAX_ATTEMPTS: Final = 50


class ActionRejected(Exception):
    """The rules refused an action. `game` is the current game, with overdue deadlines settled."""

    def __init__(self, illegal: IllegalAction, game: Game) -> None:
        super().__init__(illegal.refusal)
        self.illegal = illegal
        self.game = game


def change_game(
    game_id: UUID,
    change: Change,
    caller: Account | None = None,
    *,
    received_at: datetime | None = None,
) -> Game:
    """Settle what is overdue in the game, commit `change`, and return the game.

    `caller` is the account that is making the request, if any. It must be able to see the game.
    `received_at` is when the caller's move arrived, if the request is a move.

    If `change` raises `Problem` or `IllegalAction`, what was settled is kept. `IllegalAction` is
    raised as `ActionRejected`.
    """

    def attempt() -> Game:
        game = fetch_game(game_id)
        if caller:
            check_visible(game, caller)
        # The time is read after the game, so that the log's times never run backwards.
        now = timestamps.now()
        if is_overdue_for_requests(game, now):
            game = apply_overdue(game, now, caller, received_at)
        remember(game)
        draft = Draft(game, Referee(game.match, now))
        try:
            change(draft)
        except Problem:
            draft.check_preconditions()
            raise
        except IllegalAction as illegal:
            draft.check_preconditions()
            raise ActionRejected(illegal, game) from None
        return save_draft(draft)

    return remember(_change_cached_game(game_id, change, caller) or retry_on_conflict(attempt))


def settle(game_id: UUID) -> Game:
    """Apply whatever is overdue in the game, commit, and return the game."""
    return retry_on_conflict(lambda: apply_overdue(fetch_game(game_id), timestamps.now()))


def retry_on_conflict(attempt: Callable[[], T]) -> T:
    for _ in range(_MAX_ATTEMPTS):
        with suppress(Conflict):
            return attempt()
    raise Problem(UNAVAILABLE, retry_after=1)


def check_visible(game: Game, viewer: Account | None) -> None:
    if not is_visible(game, viewer):
        raise Problem(NO_SUCH_GAME)


def is_visible(game: Game, viewer: Account | None) -> bool:
    """Whether the viewer may open the game.

    A private game is for its players and its club's members. If it has no club, it is also for its
    creator, and for those who have an invitation to it.
    """
    if game.visibility != "private":
        return True
    if viewer is None or game.match.seat_of(viewer.id):
        return viewer is not None
    if game.club_id:
        return viewer.memberships.filter(club=game.club_id).exists()
    return (
        viewer.id == game.creator_id or game.invitations.filter(account=viewer, closed="").exists()
    )


def _change_cached_game(game_id: UUID, change: Change, caller: Account | None) -> Game | None:
    """Try a seated player's change on the game as this process last saw it, which saves a read.

    The cached game may be out of date. Only a commit proves that it was not, so any other outcome
    gives None.
    """
    game, now = cached_game(game_id), timestamps.now()
    if not (game and caller and game.match.seat_of(caller.id)) or is_due(due_at(game.match), now):
        return None
    draft = Draft(game, Referee(game.match, now))
    try:
        change(draft)
    except (Problem, IllegalAction):
        return None
    with suppress(Conflict):
        if not draft.is_empty:
            return save_draft(draft)
    return None
