"""Bringing a game into being, and who may take one more seat."""

from collections.abc import Mapping, Sequence
from typing import Any, Final
from uuid import UUID

import msgspec
from django.conf import settings

from accounts.models import Account
from dobon_project.core.api.problems import UNAUTHENTICATED, Problem
from dobon_project.core.db.connections import take_turns
from games.models import Game
from games.problems import ON_VACATION, TOO_MANY_GAMES
from games.referee import Referee
from games.rules.match.actions import SeatBot, Sit
from games.rules.match.setup import Pace, Setup
from games.rules.match.state import Match
from games.services import clock
from games.services.queries import IN_PLAY, current_vacation
from games.services.store.save import save

MAX_OPEN_GAMES: Final = 100


def open_game(setup: Setup, seating: Sequence[Sit | SeatBot], **columns: Any) -> Game:
    """Inside the caller's transaction."""
    referee = Referee(Match(setup=setup), clock.now())
    game = Game(
        setup=msgspec.to_builtins(setup),
        ruleset=setup.ruleset,
        pace=setup.pace,
        created_at=referee.now,
        **columns,
    )
    game.cache(referee.match)
    game.save(force_insert=True)
    for action in seating:
        referee.act(action)
    save(game, referee.match, referee.entries)
    return game


def sit(setup: Setup, seat: int, account_id: UUID, orders: Mapping[str, Any]) -> Sit:
    return Sit(seat, account_id, msgspec.structs.replace(setup.tempo.orders, **orders))


def hold_seats(account_id: UUID) -> None:
    """Keep the account from sitting down anywhere else until this transaction ends."""
    # Not its row lock, which must be taken together with the other players'.
    take_turns(f"seats:{account_id}")


def check_may_sit(account: Account, pace: Pace) -> None:
    hold_seats(account.id)
    if not Account.objects.filter(id=account.id, is_active=True).exists():
        raise Problem(UNAUTHENTICATED)
    if settings.THROTTLE and account.seats.filter(IN_PLAY).count() >= MAX_OPEN_GAMES:
        raise Problem(TOO_MANY_GAMES)
    if pace == "correspondence" and current_vacation(account):
        raise Problem(ON_VACATION)
