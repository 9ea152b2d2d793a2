"""Creating a game."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import uuid4

import msgspec
from django.db import transaction

from accounts.models import Account
from dobon_project.core import timestamps
from games.models import Game
from games.referee import Referee
from games.rules.match.actions import SeatBot, Sit
from games.rules.match.seats import BotLevel
from games.rules.match.setup import Setup
from games.rules.match.state import Match
from games.rules.projection.types import Visibility
from games.services.store.current import current_game
from games.services.store.idempotency import IdempotentRequest
from games.services.store.save import save_game

from .seats import check_can_join, sit_action


def create_game(
    *,
    creator: Account,
    setup: Setup,
    visibility: Visibility,
    bots: Sequence[BotLevel],
    orders: Mapping[str, Any],
    idempotency: IdempotentRequest | None = None,
    rematch_of: Game | None = None,
) -> Game:
    """Create a game with the creator in seat 0 and `bots` in the last seats.

    A repeat of an accepted request returns the game that the first request created.
    """
    game_id = uuid4()
    with transaction.atomic():
        first_id = idempotency.record(game_id) if idempotency else game_id
        if first_id == game_id:
            check_can_join(creator, setup.pace)
            last_seats = enumerate(bots, setup.players - len(bots))
            seating: list[Sit | SeatBot] = [sit_action(setup, 0, creator.id, orders)]
            seating += (SeatBot(seat, level) for seat, level in last_seats)
            columns = {"visibility": visibility, "creator": creator, "rematch_of": rematch_of}
            return insert_game(setup, seating, id=game_id, **columns)
    return current_game(first_id, creator)


def insert_game(setup: Setup, seating: Sequence[Sit | SeatBot], **columns: Any) -> Game:
    """Insert a game and apply the `seating` actions to it. The caller must be in a transaction.

    `columns` are further fields of `Game`. The game starts at once if `seating` fills it.
    """
    referee = Referee(Match(setup=setup), timestamps.now())
    game = Game(
        setup=msgspec.to_builtins(setup),
        ruleset=setup.ruleset,
        pace=setup.pace,
        created_at=referee.now,
        **columns,
    )
    game.update_from_match(referee.match)
    game.save(force_insert=True)
    for action in seating:
        referee.act(action)
    save_game(game, referee.match, referee.entries)
    return game
