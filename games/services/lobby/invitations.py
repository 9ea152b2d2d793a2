"""Inviting particular players to a game, and holding seats for them.

Each function changes the game's row too, so that it conflicts with a join at the same moment.
"""

from collections.abc import Sequence
from functools import partial
from typing import Literal
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Account
from accounts.services.auth.tokens import recheck_streams
from dobon_project.core.api.problems import Problem
from games import problems
from games.models import Invitation
from games.rules.moves import IllegalAction
from games.selectors.lobby.powers import powers_of
from games.selectors.notifications import addressed_to, done_by, invitation_details
from games.services.store.change import change_game, is_visible
from games.services.store.draft import Draft
from games.services.store.idempotency import IdempotentRequest, change_game_once

from .admission import check_can_invite, lock_seating


def invite(
    *,
    game_id: UUID,
    inviter: Account,
    invitee: Account,
    hold_seat: bool | None = None,
    idempotency: IdempotentRequest | None = None,
) -> Invitation:
    """Invite a player, and hold or release a seat for them unless `hold_seat` is None.

    An invitee who has yet to answer an earlier invitation keeps it, and is not notified again.
    """

    def send(draft: Draft) -> None:
        match, powers = draft.referee.match, powers_of(inviter, draft.game)
        if not powers.invite:
            raise Problem(problems.NOT_SEATED)
        if match.seat_of(invitee.id):
            raise Problem(problems.ALREADY_SEATED)
        if match.outcome or not match.free_seats:
            raise IllegalAction("game_not_playing" if match.outcome else "game_full")
        earlier = draft.game.invitations.filter(account=invitee, accepted=False).first()
        if earlier and earlier.closed == "declined":
            raise Problem(problems.INVITATION_DECLINED)
        if earlier and earlier.closed == "removed" and not powers.host:
            raise Problem(problems.CANNOT_INVITE)
        if not earlier or earlier.closed:
            add_invitations(draft, inviter, [invitee])
        if hold_seat not in (None, invitee.id in draft.game.held_for):
            if not powers.fill_seats:
                raise Problem(problems.NOT_CREATOR)
            (hold_seats if hold_seat else _release_seats)(draft, [invitee])

    game = change_game_once(game_id, send, inviter, idempotency)
    if invitation := game.invitations.filter(account=invitee).first():
        return invitation
    raise Problem(problems.NOT_INVITED)  # it has been withdrawn since


def open_invitations(account: Account) -> QuerySet[Invitation]:
    """The account's unanswered invitations to games that have not started."""
    return account.invitations.unanswered()


def decline_invitation(*, game_id: UUID, account: Account) -> None:
    def decline(draft: Draft) -> None:
        if not (invitation := open_invitations(account).filter(game=game_id).first()):
            raise Problem(problems.NO_SUCH_INVITATION)
        close_invitation(draft, account, "declined")
        match, inviter = draft.referee.match, invitation.invited_by
        if is_visible(draft.game, inviter):  # they may since have been removed
            details = done_by(match, account.id)
            draft.notifications += addressed_to([inviter.id], "invitation_declined", match, details)

    change_game(game_id, decline, account)


def withdraw_invitation(*, game_id: UUID, account: Account, invitee: Account | None) -> None:
    def withdraw(draft: Draft) -> None:
        powers = powers_of(account, draft.game)
        if not powers.invite:
            raise Problem(problems.NOT_SEATED)
        if not (invitation := draft.game.invitations.unanswered().filter(account=invitee).first()):
            raise Problem(problems.NOT_INVITED)
        if invitation.invited_by_id != account.id and not powers.fill_seats:
            raise Problem(problems.NOT_CREATOR)
        delete_invitation(draft, invitation.account)

    change_game(game_id, withdraw, account)


def add_invitations(draft: Draft, inviter: Account, invitees: Sequence[Account]) -> None:
    """Have the draft check each invitee, create or renew their invitation, and notify them."""
    game, match, ids = draft.game, draft.referee.match, [invitee.id for invitee in invitees]
    invitations = [_new_invitation(draft, invitee, invited_by=inviter) for invitee in invitees]
    draft.lobby_steps.insert(0, partial(lock_seating, inviter.id, *ids))
    draft.lobby_steps += (partial(check_can_invite, inviter, each, game) for each in invitees)
    draft.lobby_steps.append(partial(_save, invitations, "invited_by", "at"))
    details = invitation_details(match, inviter.id)
    draft.notifications += addressed_to(ids, "invited", match, details)


def accept_invitation(draft: Draft, account: Account) -> None:
    """Have the draft mark the account's invitation as accepted, or make one if it has none."""
    accepted = _new_invitation(draft, account, invited_by=account, accepted=True)
    draft.lobby_steps.append(partial(_save, [accepted]))
    _release_seats(draft, [account])


def close_invitation(draft: Draft, account: Account, how: Literal["declined", "removed"]) -> None:
    """Have the draft end the account's access to the game, and remember why."""
    closed = _new_invitation(draft, account, invited_by=account, closed=how)
    draft.lobby_steps += [partial(_save, [closed]), partial(recheck_streams, account)]
    _release_seats(draft, [account])


def delete_invitation(draft: Draft, account: Account) -> None:
    """Have the draft forget the account's unanswered invitation, if it has one."""
    unanswered = draft.game.invitations.unanswered().filter(account=account)
    draft.lobby_steps += [unanswered.delete, partial(recheck_streams, account)]
    _release_seats(draft, [account])


def hold_seats(draft: Draft, invitees: Sequence[Account]) -> None:
    if len(invitees) > unheld_seats(draft):
        raise IllegalAction("game_full")
    draft.columns["held_for"] = [*_held_for(draft), *(invitee.id for invitee in invitees)]


def unheld_seats(draft: Draft) -> int:
    return len(draft.referee.match.free_seats) - len(_held_for(draft))


def _release_seats(draft: Draft, invitees: Sequence[Account]) -> None:
    released = {invitee.id for invitee in invitees}
    draft.columns["held_for"] = [id for id in _held_for(draft) if id not in released]


def _held_for(draft: Draft) -> list[UUID]:
    held_for: list[UUID] = draft.columns.get("held_for", draft.game.held_for)
    return held_for


def _new_invitation(draft: Draft, account: Account, **fields: object) -> Invitation:
    return Invitation(game_id=draft.game.id, account=account, at=draft.referee.now, **fields)


def _save(invitations: Sequence[Invitation], *renewed: str) -> None:
    """Insert the invitations. An account's earlier one gets their state, and `renewed` fields."""
    Invitation.objects.bulk_create(
        invitations,
        update_conflicts=True,
        unique_fields=["game", "account"],
        update_fields=["accepted", "closed", *renewed],
    )
