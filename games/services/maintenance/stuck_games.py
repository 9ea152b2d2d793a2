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
    """Bots play the round out and it is scored, as when any game is abandoned."""
    verify_game(game_id, rebuild=True)  # a wrong snapshot may be why it is stuck
    with transaction.atomic():  # not `at_table`: settling its deadline may be just what fails
        game = lock_game_row(game_id)
        referee = Referee(game.match, timestamps.now())
        if not referee.match.outcome:
            referee.abandon()
        save_game(game, referee.match, referee.entries)
        return game
