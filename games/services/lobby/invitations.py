"""Inviting particular players to a game."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Account
from accounts.services.notifications.notify import notify
from dobon_project.core import timestamps
from dobon_project.core.api.problems import Problem
from games.models import Game, Invitation
from games.problems import ALREADY_SEATED, NO_SUCH_INVITATION
from games.rules.moves import IllegalAction
from games.services.store.locking import locked_game


def invite(*, game_id: UUID, host: Account, invitee: Account) -> Invitation:
    """Invite a player on behalf of `host`, who may be any seated player.

    If the invitee has yet to answer an earlier invitation, that one is returned and they are not
    notified again.
    """
    with locked_game(game_id, host) as locked:
        match = locked.referee.match
        locked.seat_of(host)
        if match.seat_of(invitee.id):
            raise Problem(ALREADY_SEATED)
        if match.outcome or not match.free_seats:
            raise IllegalAction("game_not_playing" if match.outcome else "game_full")
        unanswered = locked.game.invitations.filter(account=invitee, accepted=False).first()
        return unanswered or send_invitations(locked.game, host, [invitee.id])[0]


def open_invitations(account: Account) -> QuerySet[Invitation]:
    """The account's unanswered invitations to games that have not started."""
    return account.invitations.filter(accepted=False, game__status="waiting")


def decline_invitation(*, game_id: UUID, account: Account) -> None:
    with locked_game(game_id, account):  # the lock prevents a race with the same player's join
        if not open_invitations(account).filter(game=game_id).delete()[0]:
            raise Problem(NO_SUCH_INVITATION)


def send_invitations(game: Game, host: Account, invitees: Sequence[UUID]) -> list[Invitation]:
    """Create or renew an invitation for each invitee, and notify them. Nothing is checked."""
    now = timestamps.now()
    sent = Invitation.objects.bulk_create(
        (
            Invitation(game=game, account_id=invitee, invited_by=host, at=now)
            for invitee in invitees
        ),
        update_conflicts=True,
        unique_fields=["game", "account"],
        update_fields=["invited_by", "accepted", "at"],
    )
    notify([(invitee, "invited") for invitee in invitees], game=game.id, at=now)
    return sent
