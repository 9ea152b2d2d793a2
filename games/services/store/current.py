"""Reading a game as it is now: an overdue deadline is settled first."""

from uuid import UUID

from django.db import OperationalError
from psycopg.errors import DiskFull, LockNotAvailable

from accounts.models import Account
from dobon_project.core import timestamps
from dobon_project.core.db import prepared
from games.broken_games import skip_broken_game
from games.models import Game
from games.selectors.updates import MAX_EVENTS, EventBatch

from .change import check_visible, settle
from .load import fetch_game, fetch_with_events, remember
from .overdue import is_overdue_for_requests
from .sql import OVERDUE_GAMES


def current_game(game_id: UUID, viewer: Account | None) -> Game:
    """The settled game, for a viewer. A private game is not found unless the viewer may see it."""
    game = settled_game(game_id)
    check_visible(game, viewer)
    return game


def settled_game(game_id: UUID) -> Game:
    """The game with anything overdue applied, or as it is stored if that cannot be written now.

    A player who can still see the game can send a move, whose failure then saves their turn.
    """
    game = fetch_game(game_id)
    if is_overdue_for_requests(game, timestamps.now()):
        try:
            game = settle(game_id)
        except OperationalError as error:
            if not isinstance(error.__cause__, LockNotAvailable | DiskFull):
                raise
    return remember(game)


def read_event_batch(game_id: UUID, after: int | None) -> EventBatch:
    """The game and its next events after `after`, or no events if `after` is None.

    The game is not settled, because a stream must never wait for a lock on its row.
    """
    game, events = fetch_with_events(game_id, after, MAX_EVENTS)
    remember(game)
    return EventBatch(game.match, game.metadata(game.prefetched_players), timestamps.now(), events)


def settle_overdue_games(account: Account) -> None:
    """Settle each of the account's overdue games, so that a list of them is up to date."""
    for (game_id,) in prepared.run(OVERDUE_GAMES, account.id, timestamps.now()):
        with skip_broken_game(game_id):
            settle(game_id)
