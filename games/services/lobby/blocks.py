"""Blocking an account. `admission` and `matchmaking` then keep the two apart."""

from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.problems import NO_SUCH_PLAYER
from accounts.services.locks import check_active
from dobon_project.core import timestamps
from dobon_project.core.api.problems import FieldError, Problem, invalid
from dobon_project.core.db.statement import Conflict
from games import rate_limits
from games.models import Block, Invitation
from games.problems import TOO_MANY_BLOCKS
from games.selectors.lobby.powers import powers_of
from games.services.store.change import change_game, retry_on_conflict
from games.services.store.draft import Draft

from .admission import lock_seating
from .hosting import unseat_player
from .invitations import close_invitation
from .queue import lock_waiting_tickets
from .seats import give_up_seat


def block(*, account: Account, other: Account) -> Block:
    """Part the two at the tables that have not started, and then store the block.

    It is stored only at a moment when they share no such table, so no game can start with both.
    """
    if other == account:
        raise invalid(FieldError("username", "not_allowed", _("You cannot block yourself.")))

    def attempt() -> Block:
        _check_limit(account, other)
        for game_id in _shared_tables(account, other):
            change_game(game_id, partial(_part, account, other))
        with transaction.atomic():
            lock_seating(account.id, other.id)
            lock_waiting_tickets([account.id, other.id])  # matchmaking holds only these
            if _shared_tables(account, other):
                raise Conflict
            _check_limit(account, other)
            check_active(Account.objects.get(id=account.id))
            if not Account.objects.filter(id=other.id, deleted_at=None).exists():
                raise Problem(NO_SUCH_PLAYER)
            return account.blocks.get_or_create(blocked=other, defaults={"at": timestamps.now()})[0]

    return retry_on_conflict(attempt)


def unblock(*, account: Account, other: Account) -> None:
    account.blocks.filter(blocked=other).delete()


def _check_limit(account: Account, other: Account) -> None:
    if rate_limits.BLOCKS.is_reached_by(account.blocks.exclude(blocked=other)):
        raise Problem(TOO_MANY_BLOCKS)


def _shared_tables(one: Account, other: Account) -> set[UUID]:
    """The games that have not started, in which both sit or one has invited the other."""
    both_seated = one.seats.filter(game__status="waiting", game__seats__account=other)
    invited = Invitation.objects.unanswered().filter(_between(one, other))
    return {*both_seated.values_list("game", flat=True), *invited.values_list("game", flat=True)}


def _part(account: Account, other: Account, draft: Draft) -> None:
    for invitation in draft.game.invitations.unanswered().filter(_between(account, other)):
        close_invitation(draft, invitation.account, "declined")
    match = draft.referee.match
    own_seat, their_seat = match.seat_of(account.id), match.seat_of(other.id)
    if not (own_seat and their_seat and match.status == "waiting"):
        return
    if powers_of(account, draft.game).host:
        unseat_player(draft, their_seat, other, host=account)
    else:
        give_up_seat(draft, own_seat)


def _between(one: Account, other: Account) -> Q:
    return Q(account=one, invited_by=other) | Q(account=other, invited_by=one)
