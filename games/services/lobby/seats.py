"""Creating, joining and leaving games."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from games.models import Game
from games.problems import NOT_CREATOR
from games.referee import Referee
from games.rules.match.actions import ComeBack, Leave, SeatBot, Sit
from games.rules.match.seats import BotLevel, Seat
from games.rules.match.setup import Setup
from games.rules.moves import Illegal
from games.rules.projection.types import Visibility
from games.services.store.idempotency import Retry
from games.services.store.locking import Table, at_table, current_game

from .create import check_may_sit, open_game, sit


def create_game(
    *,
    creator: Account,
    setup: Setup,
    visibility: Visibility,
    bots: Sequence[BotLevel],
    orders: Mapping[str, Any],
    retry: Retry | None = None,
    rematch_of: Game | None = None,
) -> Game:
    game_id = uuid4()
    with transaction.atomic():
        first_id = retry.accept(game_id) if retry else game_id
        if first_id == game_id:
            check_may_sit(creator, setup.pace)
            last_seats = enumerate(bots, setup.players - len(bots))
            seating: list[Sit | SeatBot] = [sit(setup, 0, creator.id, orders)]
            seating += (SeatBot(seat, level) for seat, level in last_seats)
            columns = {"visibility": visibility, "creator": creator, "rematch_of": rematch_of}
            return open_game(setup, seating, id=game_id, **columns)
    return current_game(first_id, creator)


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
