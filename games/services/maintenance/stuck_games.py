"""Ending a game that cannot go on, at an operator's request."""

from uuid import UUID

from django.db import transaction

from dobon_project.core import timestamps
from games.models import Game
from games.referee import Referee
from games.services.store.locking import lock_game_row
from games.services.store.save import save_game

from .verify import verify_game


def end_stuck_game(*, game_id: UUID) -> Game:
    """Abandon the game. As with any abandoned game, bots play the round out and it is scored."""
    verify_game(game_id, rebuild=True)  # a wrong snapshot may be why the game is stuck
    # `locked_game` is not used, because it settles the game first and that may be what fails.
    with transaction.atomic():
        game = lock_game_row(game_id)
        referee = Referee(game.match, timestamps.now())
        if not referee.match.outcome:
            referee.abandon()
        save_game(game, referee.match, referee.entries)
        return game
