"""Asking particular people to a game, or to the same game again."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Account
from accounts.services.notifications.notify import notify
from dobon_project.core.api.problems import Problem
from games.models import Game, Invitation
from games.problems import ALREADY_SEATED, GAME_NOT_OVER, NO_SUCH_INVITATION, NOT_SEATED
from games.rules.moves import Illegal
from games.services import clock
from games.services.store.locking import at_table, current_game, lock_game, read_game

from .seats import create_game, join_game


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
        return unanswered or _send(table.game, host, [guest.id])[0]


def open_invitations(account: Account) -> QuerySet[Invitation]:
    return account.invitations.filter(accepted=False, game__status="waiting")


def decline(*, game_id: UUID, account: Account) -> None:
    with at_table(game_id, account):  # so that it cannot cross with the same player's join
        if not open_invitations(account).filter(game=game_id).delete()[0]:
            raise Problem(NO_SUCH_INVITATION)


def rematch(*, game_id: UUID, account: Account) -> Game:
    """The first to ask opens it and invites the others; whoever asks later joins that game."""
    match = current_game(game_id, account).match
    if not match.seat_of(account.id):
        raise Problem(NOT_SEATED)
    if not match.outcome:
        raise Problem(GAME_NOT_OVER)
    with transaction.atomic():
        old = lock_game(game_id)
        # One that was given up before a card was dealt does not count.
        latest = old.rematches.exclude(status="abandoned", rounds=None).first()
        if latest is None:
            return _open_rematch(old, account)
    if latest.match.outcome or latest.match.seat_of(account.id):
        return read_game(latest.id)
    return join_game(game_id=latest.id, account=account, orders={}, welcome=True)


def _open_rematch(old: Game, host: Account) -> Game:
    match = old.match
    game = create_game(
        creator=host,
        setup=match.setup,
        visibility=old.seen_as,
        bots=[seat.bot_level for seat in match.seats if seat.bot_level],
        orders={},
        rematch_of=old,
    )
    others = Account.objects.filter(seats__game=old, is_active=True).exclude(id=host.id)
    _send(game, host, list(others.values_list("id", flat=True)))
    return game


def _send(game: Game, host: Account, guests: Sequence[UUID]) -> list[Invitation]:
    now = clock.now()
    sent = Invitation.objects.bulk_create(
        (Invitation(game=game, account_id=guest, invited_by=host, at=now) for guest in guests),
        update_conflicts=True,
        unique_fields=["game", "account"],
        update_fields=["invited_by", "accepted", "at"],
    )
    notify([(guest, "invited") for guest in guests], game=game.id, at=now)
    return sent
