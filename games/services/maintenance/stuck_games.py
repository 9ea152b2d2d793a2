"""Ending a game that cannot go on, at an operator's request."""

from uuid import UUID

from dobon_project.core import timestamps
from games.models import Game
from games.referee import Referee
from games.services.store.change import retry_on_conflict
from games.services.store.draft import Draft
from games.services.store.load import fetch_game
from games.services.store.save import save_draft

from .verify import verify_game


def end_stuck_game(*, game_id: UUID) -> Game:
    """Abandon the game. As with any abandoned game, bots play the round out and it is scored."""
    verify_game(game_id, rebuild=True)  # a wrong snapshot may be why the game is stuck

    # `change_game` is not used, because it settles the game first and that may be what fails.
    def abandon() -> Game:
        game = fetch_game(game_id)
        referee = Referee(game.match, timestamps.now())
        if not game.match.outcome:
            referee.abandon()
        return save_draft(Draft(game, referee))

    return retry_on_conflict(abandon)
