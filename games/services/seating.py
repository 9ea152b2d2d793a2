"""Creating, joining and leaving games."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID, uuid4

import msgspec
from django.db import transaction
from msgspec.structs import replace

from accounts.models import Account
from accounts.services.accounts import anonymise
from dobon_project.api.problems import Problem
from games.models import Game
from games.referee import Referee
from games.rules.actions import ComeBack, GiveOrders, Leave, SeatBot, Sit
from games.rules.match import Match
from games.rules.moves import Illegal
from games.rules.seats import BotLevel, Seat
from games.rules.setup import Setup
from games.rules.views import Visibility

from . import clock
from .records import save
from .retries import Retry
from .table import Refused, at_table, current_game


def create_game(
    *,
    creator: Account,
    setup: Setup,
    visibility: Visibility,
    bots: Sequence[BotLevel],
    orders: Mapping[str, Any],
    retry: Retry | None = None,
) -> Game:
    game_id = uuid4()
    with transaction.atomic():
        first_id = retry.accept(game_id) if retry else game_id
        if first_id == game_id:
            referee = Referee(Match(setup=setup), clock.now())
            game = _insert(game_id, referee, visibility)
            referee.act(Sit(0, creator.id, replace(setup.tempo.orders, **orders)))
            for seat, level in enumerate(bots, setup.players - len(bots)):
                referee.act(SeatBot(seat, level))
            save(game, referee.match, referee.entries)
            return game
    return current_game(first_id)


def join_game(*, game_id: UUID, account: Account, orders: Mapping[str, Any]) -> Game:
    """Take the lowest free seat, or return to one's own. Joining twice is harmless."""
    with at_table(game_id) as table:
        match = table.referee.match
        if match.outcome:
            raise Illegal("game_not_playing")
        if seat := match.seat_of(account.id):
            _come_back(table.referee, seat, orders)
        elif match.free_seats:
            own_orders = replace(match.setup.tempo.orders, **orders)
            table.referee.act(Sit(match.free_seats[0], account.id, own_orders))
        else:
            raise Illegal("game_full")
        return table.game


def leave_game(*, game_id: UUID, account: Account) -> Game:
    """Free the seat before the start; resign after it. Resigning twice is harmless."""
    with at_table(game_id) as table:
        seat = table.seat_of(account)
        if seat.status != "resigned":
            table.referee.act(Leave(seat.number))
        return table.game


def delete_account(*, account: Account) -> None:
    """One game to a transaction, as locks go games first. Cut short, it can be asked again."""
    open_seats = account.seats.filter(game__status__in=["waiting", "playing"])
    for game_id in open_seats.values_list("game", flat=True):
        with suppress(Refused, Problem):  # it ended, or was left, in the meantime
            leave_game(game_id=game_id, account=account)
    anonymise(account_id=account.id)


def _insert(game_id: UUID, referee: Referee, visibility: Visibility) -> Game:
    setup = referee.match.setup
    game = Game(
        id=game_id,
        setup=msgspec.to_builtins(setup),
        ruleset=setup.ruleset,
        pace=setup.pace,
        visibility=visibility,
        created_at=referee.now,
    )
    game.cache(referee.match)
    game.save(force_insert=True)
    return game


def _come_back(referee: Referee, seat: Seat, orders: Mapping[str, Any]) -> None:
    if seat.status == "resigned":
        raise Illegal("resigned")
    if orders:
        referee.act(GiveOrders(seat.number, replace(seat.orders, **orders)))
    if seat.status == "away" and not referee.match.outcome:
        referee.act(ComeBack(seat.number))
