"""Deleting an account. This is in the games app because the account must leave its games."""

from contextlib import suppress

from django.db import transaction

from accounts.models import Account
from accounts.services.auth.accounts import anonymise
from dobon_project.core.api.problems import Problem
from games.broken_games import skip_broken_game
from games.models import LastQueued, Ticket
from games.referee import MAX_ACTIONS
from games.services.lobby.seats import leave_game, lock_seating
from games.services.store.change import ActionRejected


def delete_account(*, account: Account) -> None:
    """Anonymise the account, and make it leave every game that it is still in.

    Its ticket, unanswered invitations and vacations are deleted. Each game is left
    separately, because a game must be locked before its accounts. If that is interrupted, a
    remaining seat times out like any other.
    """
    with transaction.atomic():
        lock_seating(account.id)
        Ticket.objects.filter(account=account).delete()
        LastQueued.objects.filter(account=account).delete()
        account.invitations.filter(accepted=False).delete()
        account.vacations.all().delete()
        anonymise(account_id=account.id)
    games = account.seats.in_play().values_list("game", flat=True)
    for game_id in games:
        # The game may have ended, or been left, in the meantime.
        with skip_broken_game(game_id), suppress(ActionRejected, Problem):
            leave_game(game_id=game_id, account=account, max_actions=MAX_ACTIONS // len(games))
