"""Asking particular people to a game, or to the same game again."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Account
from accounts.services.notifications.notify import notify
from dobon_project.core import timestamps
from dobon_project.core.api.problems import Problem
from games.models import Game, Invitation
from games.problems import ALREADY_SEATED, NO_SUCH_INVITATION
from games.rules.moves import Illegal
from games.services.store.locking import at_table


def invite(*, game_id: UUID, host: Account, guest: Account) -> Invitation:
    """Any seated player may. Inviting someone who has yet to answer does not tell them again."""
    with at_table(game_id, host) as table:
        match = table.referee.match
        table.seat_of(host)
        if match.seat_of(guest.id):
            raise Problem(ALREADY_SEATED)
        if match.outcome or not match.free_seats:
            raise Illegal("game_not_playing" if match.outcome else "game_full")
        unanswered = table.game.invitations.filter(account=guest, accepted=False).first()
        return unanswered or send_invitations(table.game, host, [guest.id])[0]


def open_invitations(account: Account) -> QuerySet[Invitation]:
    return account.invitations.filter(accepted=False, game__status="waiting")


def decline(*, game_id: UUID, account: Account) -> None:
    with at_table(game_id, account):  # so that it cannot cross with the same player's join
        if not open_invitations(account).filter(game=game_id).delete()[0]:
            raise Problem(NO_SUCH_INVITATION)


def send_invitations(game: Game, host: Account, guests: Sequence[UUID]) -> list[Invitation]:
    now = timestamps.now()
    sent = Invitation.objects.bulk_create(
        (Invitation(game=game, account_id=guest, invited_by=host, at=now) for guest in guests),
        update_conflicts=True,
        unique_fields=["game", "account"],
        update_fields=["invited_by", "accepted", "at"],
    )
    notify([(guest, "invited") for guest in guests], game=game.id, at=now)
    return sent
