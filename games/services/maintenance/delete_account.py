"""Deleting an account. This is in the games app because the account must leave its games."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Q

from accounts.models import Account
from accounts.services.auth.accounts import anonymise
from dobon_project.core.api.problems import Problem
from games.broken_games import skip_broken_game
from games.models import Block, LastQueued, Ticket
from games.referee import MAX_ACTIONS
from games.services.clubs.members import leave_every_club
from games.services.lobby.admission import lock_seating
from games.services.lobby.invitations import delete_invitation, open_invitations
from games.services.lobby.seats import leave_game
from games.services.store.change import ActionRejected, change_game


def delete_account(*, account: Account) -> None:
    """Anonymise the account, and make it leave every club and game that it is still in.

    Its ticket, unanswered invitations, blocks, vacations and reviews are deleted. Each game is left
    separately, because a game must be locked before its accounts. If that is interrupted, a
    remaining seat times out like any other, and a held one can still be withdrawn.
    """
    with transaction.atomic():
        lock_seating(account.id)
        Ticket.objects.filter(account=account).delete()
        LastQueued.objects.filter(account=account).delete()
        holding = open_invitations(account).filter(game__held_for__contains=[account.id])
        account.invitations.filter(accepted=False).exclude(id__in=holding).delete()
        Block.objects.filter(Q(account=account) | Q(blocked=account)).delete()
        leave_every_club(account)
        account.vacations.all().delete()
        account.reviews.all().delete()
        anonymise(account_id=account.id)
    for game_id in holding.values_list("game", flat=True):
        with skip_broken_game(game_id):
            change_game(game_id, lambda draft: delete_invitation(draft, account))
    games = account.seats.in_play().values_list("game", flat=True)
    for game_id in games:
        # The game may have ended, or been left, in the meantime.
        with skip_broken_game(game_id), suppress(ActionRejected, Problem):
            leave_game(game_id=game_id, account=account, max_actions=MAX_ACTIONS // len(games))
