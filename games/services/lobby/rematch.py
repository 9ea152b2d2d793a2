"""Rematches: a new game with the settings and players of one that is over."""

from uuid import UUID

from django.db import transaction

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.locks import advisory_xact_lock
from games.models import Game
from games.problems import GAME_NOT_OVER, NOT_SEATED
from games.services.store.current import current_game, settled_game
from games.services.store.save import save_draft

from .create import hosted_game
from .invitations import add_invitations
from .seats import join_game


def request_rematch(*, game_id: UUID, account: Account) -> Game:
    """Seat the account in the game's rematch, and return the rematch.

    The first player to ask creates it and invites the others. Later players join that same game.
    """
    original = current_game(game_id, account)
    match = original.match
    if not match.seat_of(account.id):
        raise Problem(NOT_SEATED)
    if not match.outcome:
        raise Problem(GAME_NOT_OVER)
    with transaction.atomic():
        advisory_xact_lock(f"rematch:{game_id}")
        # A rematch that was abandoned before its first deal does not count.
        rematch = original.rematches.exclude(status="abandoned", rounds=None).first()
        if rematch is None:
            return _create_rematch(original, account)
    if rematch.match.outcome or rematch.match.seat_of(account.id):
        return settled_game(rematch.id)
    return join_game(game_id=rematch.id, account=account, orders={}, skip_invitation=True)


def _create_rematch(original: Game, host: Account) -> Game:
    match, visibility = original.match, original.get_visibility()
    bots = [seat.bot_level for seat in match.seats if seat.bot_level]
    draft = hosted_game(host, match.setup, visibility, bots, {}, rematch_of_id=original.id)
    others = Account.objects.filter(seats__game=original, is_active=True).exclude(id=host.id)
    add_invitations(draft, host, list(others.values_list("id", flat=True)))
    return save_draft(draft)
