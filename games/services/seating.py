"""Creating, joining and leaving games."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Final
from uuid import UUID, uuid4

import msgspec
from django.conf import settings
from django.db import transaction
from msgspec.structs import replace

from accounts.models import Account
from accounts.services.accounts import anonymise
from dobon_project.api.problems import UNAUTHENTICATED, Problem
from dobon_project.database import take_turns
from games.models import Game
from games.problems import TOO_MANY_GAMES
from games.referee import Referee
from games.rules.actions import ComeBack, Leave, SeatBot, Sit
from games.rules.match import Match
from games.rules.moves import Illegal
from games.rules.seats import BotLevel, Seat
from games.rules.setup import Setup
from games.rules.views import Visibility

from . import clock
from .queries import IN_PLAY
from .records import save
from .retries import Retry
from .table import Refused, at_table, current_game

MAX_OPEN_GAMES: Final = 100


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
            _check_may_sit(creator)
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
    with at_table(game_id, present=account) as table:
        match = table.referee.match
        if match.outcome:
            raise Illegal("game_not_playing")
        if seat := match.seat_of(account.id):
            _come_back(table.referee, seat, orders)
        elif match.free_seats:
            _check_may_sit(account)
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
    """Each game is left in a transaction of its own, as locks go games first. If this is cut
    short, a seat that remains times out like any other."""
    with transaction.atomic():
        _hold_seats(account)
        anonymise(account_id=account.id)
    for game_id in account.seats.filter(IN_PLAY).values_list("game", flat=True):
        with suppress(Refused, Problem):  # it ended, or was left, in the meantime
            leave_game(game_id=game_id, account=account)


def _hold_seats(account: Account) -> None:
    """Keep the account from sitting down anywhere else until this transaction ends."""
    # Not its row lock, which must be taken together with the other players'.
    take_turns(f"seats:{account.id}")


def _check_may_sit(account: Account) -> None:
    _hold_seats(account)
    if not Account.objects.filter(id=account.id, is_active=True).exists():
        raise Problem(UNAUTHENTICATED)
    if settings.THROTTLE and account.seats.filter(IN_PLAY).count() >= MAX_OPEN_GAMES:
        raise Problem(TOO_MANY_GAMES)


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
    if orders:
        referee.give_orders(seat, orders)
    if seat.status != "active" and not referee.match.outcome:
        referee.act(ComeBack(seat.number))
