"""Creating, joining and leaving games."""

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
from games.rules.moves import Illegal
from games.services.store.locking import Table, at_table


def join_game(
    *, game_id: UUID, account: Account, orders: Mapping[str, Any], welcome: bool = False
) -> Game:
    """Take the lowest free seat, or return to one's own. Joining twice is harmless.

    Someone who is `welcome` needs no invitation to a private game, and gets one with the seat.
    """
    with at_table(game_id, None if welcome else account) as table:
        match = table.referee.match
        if match.outcome:
            raise Illegal("game_not_playing")
        if seat := match.seat_of(account.id):
            _come_back(table.referee, seat, orders)
            return table.game
        if not _has_room_for(table, account):
            raise Illegal("game_full")
        check_may_sit(account, match.setup.pace)
        table.referee.act(sit(match.setup, match.free_seats[0], account.id, orders))
        if not table.game.invitations.filter(account=account).update(accepted=True) and welcome:
            invitation = {"account": account, "invited_by": account, "at": table.referee.now}
            table.game.invitations.create(accepted=True, **invitation)
        return table.game


def add_bot(*, game_id: UUID, account: Account, level: BotLevel) -> Game:
    """Into the last free seat. Once the creator has left, any player may."""
    with at_table(game_id, account) as table:
        match, creator_id = table.referee.match, table.game.creator_id
        table.seat_of(account)
        if account.id != creator_id and match.seat_of(creator_id):
            raise Problem(NOT_CREATOR)
        if not match.free_seats:
            raise Illegal("game_full")
        table.referee.act(SeatBot(match.free_seats[-1], level))
        return table.game


def leave_game(*, game_id: UUID, account: Account) -> Game:
    """Free the seat before the start; resign after it. Resigning twice is harmless."""
    with at_table(game_id, account) as table:
        seat = table.seat_of(account)
        if seat.status != "resigned":
            table.referee.act(Leave(seat.number))
        return table.game


def _has_room_for(table: Table, account: Account) -> bool:
    """A rematch keeps its seats for those it has invited."""
    free = len(table.referee.match.free_seats)
    if not table.game.rematch_of_id:
        return free > 0
    expected = list(table.game.invitations.filter(accepted=False).values_list("account", flat=True))
    return free > (0 if account.id in expected else len(expected))


def _come_back(referee: Referee, seat: Seat, orders: Mapping[str, Any]) -> None:
    if orders:
        referee.give_orders(seat, orders)
    if seat.played_by_bot and not referee.match.outcome:
        referee.act(ComeBack(seat.number))


MAX_OPEN_GAMES: Final = 100


def sit(setup: Setup, seat: int, account_id: UUID, orders: Mapping[str, Any]) -> Sit:
    return Sit(seat, account_id, msgspec.structs.replace(setup.tempo.orders, **orders))


def hold_seats(account_id: UUID) -> None:
    """Keep the account from sitting down anywhere else until this transaction ends."""
    # Not its row lock, which must be taken together with the other players'.
    advisory_xact_lock(f"seats:{account_id}")


def check_may_sit(account: Account, pace: Pace) -> None:
    hold_seats(account.id)
    if not Account.objects.filter(id=account.id, is_active=True).exists():
        raise Problem(UNAUTHENTICATED)
    if settings.THROTTLE and account.seats.in_play().count() >= MAX_OPEN_GAMES:
        raise Problem(TOO_MANY_GAMES)
    if pace == "correspondence" and account.vacations.current():
        raise Problem(ON_VACATION)
