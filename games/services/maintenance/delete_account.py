"""Ending things for good: an account, or a game that is stuck."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction

from accounts.models import Account
from accounts.services.auth.accounts import anonymise
from dobon_project.core.api.problems import Problem
from games.models import Game, Ticket
from games.referee import Referee
from games.services import clock
from games.services.lobby.create import hold_seats
from games.services.lobby.seats import leave_game
from games.services.queries import IN_PLAY
from games.services.store.locking import Refused, lock_game
from games.services.store.save import save

from .verify import audit_game


def delete_account(*, account: Account) -> None:
    """Each game is left in a transaction of its own, as locks go games first. If this is cut
    short, a seat that remains times out like any other."""
    with transaction.atomic():
        hold_seats(account.id)
        Ticket.objects.filter(account=account).delete()
        account.invitations.filter(accepted=False).delete()
        account.vacations.all().delete()
        anonymise(account_id=account.id)
    for game_id in account.seats.filter(IN_PLAY).values_list("game", flat=True):
        with suppress(Refused, Problem):  # it ended, or was left, in the meantime
            leave_game(game_id=game_id, account=account)


def end_stuck_game(*, game_id: UUID) -> Game:
    """Bots play the round out and it is scored, as when any game is abandoned."""
    audit_game(game_id, rebuild=True)  # a wrong snapshot may be why it is stuck
    with transaction.atomic():  # not `at_table`: settling its deadline may be just what fails
        game = lock_game(game_id)
        referee = Referee(game.match, clock.now())
        if not referee.match.outcome:
            referee.abandon()
        save(game, referee.match, referee.entries)
        return game
