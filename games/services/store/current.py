"""Reading a game as it is now: an overdue deadline is settled first."""

from uuid import UUID

from accounts.models import Account
from dobon_project.core import timestamps
from games.broken_games import skip_broken_game
from games.models import Game
from games.rules.match.clock import due_at, is_due
from games.selectors.games import metadata_of
from games.selectors.updates import MAX_EVENTS, EventBatch

from .load import fetch_game, fetch_with_events
from .locking import check_visible, settle


def current_game(game_id: UUID, viewer: Account | None) -> Game:
    game = settled_game(game_id)
    check_visible(game, viewer)
    return game


def settled_game(game_id: UUID) -> Game:
    """The game as it is now. A read takes the lock only when it finds something overdue."""
    game = fetch_game(game_id)
    return settle(game_id) if is_due(due_at(game.match), timestamps.now()) else game


def read_event_batch(game_id: UUID, after: int | None) -> EventBatch:
    """Of the game as it is now: whatever is overdue is settled first."""
    game, events = fetch_with_events(game_id, after, MAX_EVENTS)
    if is_due(due_at(game.match), timestamps.now()):
        settle(game_id)
        game, events = fetch_with_events(game_id, after, MAX_EVENTS)
    return EventBatch(game.match, metadata_of([game])[0], timestamps.now(), events)


def settle_overdue_games(account: Account) -> None:
    """Settles each of the account's games whose deadline has passed, before they are listed."""
    overdue = account.seats.filter(game__due_at__lte=timestamps.now())
    for game_id in overdue.values_list("game", flat=True):
        with skip_broken_game(game_id):
            settle(game_id)
