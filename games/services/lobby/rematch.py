"""Rematches: a new game with the settings and players of one that is over."""

from uuid import UUID

from django.db import transaction

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.locks import advisory_xact_lock
from games.models import Game
from games.problems import GAME_NOT_OVER, NOT_ADMITTED, NOT_SEATED
from games.selectors.clubs import is_member
from games.services.store.current import current_game, settled_game
from games.services.store.idempotency import AlreadyAccepted, IdempotentRequest

from .admission import blockers_at, check_can_invite, lock_seating
from .create import NewTable, create_game
from .seats import join_game


def request_rematch(
    *, game_id: UUID, account: Account, idempotency: IdempotentRequest | None = None
) -> Game:
    """Seat the account in the game's rematch, and return the rematch.

    The first player to ask creates it and invites the others. Later players join that same game.
    """
    try:
        if idempotency:
            idempotency.check()
    except AlreadyAccepted as first:
        return current_game(first.game_id, account)
    original = _own_finished_game(game_id, account)
    if original.club_id and not is_member(original.club_id, account.id):
        raise Problem(NOT_ADMITTED)
    with transaction.atomic():
        advisory_xact_lock(f"rematch:{game_id}")
        if (rematch := _rematch_of(original)) is None:
            return _create_rematch(original, account, idempotency)
    if rematch.match.outcome or rematch.match.seat_of(account.id):
        if idempotency:
            idempotency.claim(rematch.id)
        return settled_game(rematch.id)
    return join_game(
        game_id=rematch.id,
        account=account,
        orders={},
        skip_invitation=True,
        idempotency=idempotency,
    )


def find_rematch(*, game_id: UUID, account: Account) -> Game | None:
    """The rematch that `request_rematch` would give the account, if one has been asked for.

    One that a block keeps them out of is not offered, as that would be an invitation.
    """
    original = _own_finished_game(game_id, account)
    if original.club_id and not is_member(original.club_id, account.id):
        return None
    rematch = _rematch_of(original)
    if rematch is None or rematch.match.seat_of(account.id):
        return rematch
    return None if blockers_at(account, rematch) else rematch


def _own_finished_game(game_id: UUID, account: Account) -> Game:
    game = current_game(game_id, account)
    if not game.match.seat_of(account.id):
        raise Problem(NOT_SEATED)
    if not game.match.outcome:
        raise Problem(GAME_NOT_OVER)
    return game


def _rematch_of(original: Game) -> Game | None:
    """A rematch that was abandoned before its first deal does not count."""
    return original.rematches.exclude(status="abandoned", rounds=None).first()


def _create_rematch(original: Game, host: Account, idempotency: IdempotentRequest | None) -> Game:
    others = list(Account.objects.filter(seats__game=original).exclude(id=host.id))
    lock_seating(host.id, *(other.id for other in others))
    table = NewTable(
        setup=original.match.setup,
        visibility=original.get_visibility(),
        name=original.name,
        club_id=original.club_id,
        bots=[seat.bot_level for seat in original.match.seats if seat.bot_level],
        invitees=[other for other in others if _can_invite(host, other, original)],
        rematch_of_id=original.id,
    )
    return create_game(creator=host, table=table, idempotency=idempotency)


def _can_invite(host: Account, other: Account, original: Game) -> bool:
    try:
        check_can_invite(host, other, original)
    except Problem:
        return False
    return True
