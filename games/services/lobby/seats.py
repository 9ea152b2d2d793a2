"""Joining and leaving games, adding bots, and the checks on taking another seat."""

from collections.abc import Mapping
from typing import Any, Final
from uuid import UUID

import msgspec
from django.conf import settings

from accounts.models import Account
from dobon_project.core.api.problems import UNAUTHENTICATED, Problem
from dobon_project.core.db.locks import advisory_xact_lock
from games.models import Game
from games.problems import NOT_CREATOR, ON_VACATION, TOO_MANY_GAMES
from games.referee import Referee
from games.rules.match.actions import ComeBack, Leave, SeatBot, Sit
from games.rules.match.seats import BotLevel, Seat
from games.rules.match.setup import Pace, Setup
from games.rules.moves import IllegalAction
from games.services.store.locking import LockedGame, locked_game

MAX_OPEN_GAMES: Final = 100


def join_game(
    *, game_id: UUID, account: Account, orders: Mapping[str, Any], skip_invitation: bool = False
) -> Game:
    """Seat the account in the lowest free seat, or bring it back to its own if it is away.

    Joining twice is harmless. With `skip_invitation`, a private game admits an account that has no
    invitation, and records one so that the account can see the game.
    """
    with locked_game(game_id, None if skip_invitation else account) as locked:
        match = locked.referee.match
        if match.outcome:
            raise IllegalAction("game_not_playing")
        if seat := match.seat_of(account.id):
            _come_back(locked.referee, seat, orders)
            return locked.game
        if not _has_room_for(locked, account):
            raise IllegalAction("game_full")
        check_can_join(account, match.setup.pace)
        locked.referee.act(sit_action(match.setup, match.free_seats[0], account.id, orders))
        if (
            not locked.game.invitations.filter(account=account).update(accepted=True)
            and skip_invitation
        ):
            invitation = {"account": account, "invited_by": account, "at": locked.referee.now}
            locked.game.invitations.create(accepted=True, **invitation)
        return locked.game


def add_bot(*, game_id: UUID, account: Account, level: BotLevel) -> Game:
    """Seat a bot in the last free seat.

    Only the creator may do so. Once the creator has left, any seated player may.
    """
    with locked_game(game_id, account) as locked:
        match, creator_id = locked.referee.match, locked.game.creator_id
        locked.seat_of(account)
        if account.id != creator_id and match.seat_of(creator_id):
            raise Problem(NOT_CREATOR)
        if not match.free_seats:
            raise IllegalAction("game_full")
        locked.referee.act(SeatBot(match.free_seats[-1], level))
        return locked.game


def leave_game(*, game_id: UUID, account: Account) -> Game:
    """Free the account's seat, or resign if the game has started. Resigning twice is harmless."""
    with locked_game(game_id, account) as locked:
        seat = locked.seat_of(account)
        if seat.status != "resigned":
            locked.referee.act(Leave(seat.number))
        return locked.game


def check_can_join(account: Account, pace: Pace) -> None:
    """Raise a problem unless the account may take a seat in one more game of this pace.

    This calls `lock_seating`, so the answer holds until the caller's transaction ends.
    """
    lock_seating(account.id)
    if not Account.objects.filter(id=account.id, is_active=True).exists():
        raise Problem(UNAUTHENTICATED)
    if settings.THROTTLE and account.seats.in_play().count() >= MAX_OPEN_GAMES:
        raise Problem(TOO_MANY_GAMES)
    if pace == "correspondence" and account.vacations.current():
        raise Problem(ON_VACATION)


def lock_seating(account_id: UUID) -> None:
    """Keep the account from sitting down anywhere else until this transaction ends."""
    # This is not the account's row lock, which must be taken together with the other players'.
    advisory_xact_lock(f"seats:{account_id}")


def sit_action(setup: Setup, seat: int, account_id: UUID, orders: Mapping[str, Any]) -> Sit:
    """The action that seats an account, with `orders` laid over the pace's default orders."""
    return Sit(seat, account_id, msgspec.structs.replace(setup.pace_defaults.orders, **orders))


def _has_room_for(locked: LockedGame, account: Account) -> bool:
    """Whether a seat is free for the account. A rematch reserves seats for its invitees."""
    free = len(locked.referee.match.free_seats)
    if not locked.game.rematch_of_id:
        return free > 0
    invited = list(locked.game.invitations.filter(accepted=False).values_list("account", flat=True))
    return free > (0 if account.id in invited else len(invited))


def _come_back(referee: Referee, seat: Seat, orders: Mapping[str, Any]) -> None:
    """Rejoin a seat: apply any new orders, and take the seat back from its stand-in bot."""
    if orders:
        referee.give_orders(seat, orders)
    if seat.played_by_bot and not referee.match.outcome:
        referee.act(ComeBack(seat.number))
