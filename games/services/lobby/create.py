"""Creating a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from uuid import UUID

import msgspec

from accounts.models import Account
from dobon_project.core import timestamps
from games.models import Game
from games.referee import Referee
from games.rules.match.actions import SeatBot
from games.rules.match.seats import BotLevel
from games.rules.match.setup import Setup
from games.rules.match.state import Match
from games.rules.projection.types import Visibility
from games.services.store.current import current_game
from games.services.store.draft import Draft
from games.services.store.idempotency import AlreadyAccepted, IdempotentRequest
from games.services.store.load import remember
from games.services.store.save import save_draft

from .admission import check_admitted, check_can_join, check_can_organise
from .invitations import add_invitations, hold_seats
from .seats import fill_seats, sit_action


@dataclass(frozen=True, kw_only=True)
class NewTable:
    """What a creator asks for. A seat is held for each of the `invitees`."""

    setup: Setup
    visibility: Visibility
    name: str = ""
    club_id: UUID | None = None
    bots: Sequence[BotLevel] = ()
    invitees: Sequence[Account] = ()
    sit: bool = True  # only a club's organiser may open a table without a seat
    orders: Mapping[str, Any] = field(default_factory=dict)
    rematch_of_id: UUID | None = None


def create_game(
    *, creator: Account, table: NewTable, idempotency: IdempotentRequest | None = None
) -> Game:
    """Create a game with the creator in seat 0, and its bots in the last seats.

    A repeat of an accepted request returns the game that the first request created.
    """
    draft = _hosted_game(creator, table)
    if idempotency:
        draft.preconditions.append(idempotency)
    try:
        return remember(save_draft(draft))
    except AlreadyAccepted as first:
        return current_game(first.game_id, creator)


def _hosted_game(creator: Account, table: NewTable) -> Draft:
    setup = table.setup
    draft = new_game(
        setup,
        visibility=table.visibility,
        name=table.name,
        club_id=table.club_id,
        creator_id=creator.id,
        organiser_id=None if table.sit else creator.id,
        rematch_of_id=table.rematch_of_id,
    )
    bots = [SeatBot(*each) for each in enumerate(table.bots, setup.players - len(table.bots))]
    if table.sit:
        draft.lobby_steps += [
            partial(check_can_join, creator, setup.pace),
            partial(check_admitted, creator, draft.game),
        ]
        fill_seats(draft, sit_action(setup, 0, creator, table.orders), *bots)
    else:
        draft.lobby_steps.append(partial(check_can_organise, creator, draft.game))
        draft.referee.restart_clock()  # or a table at which nobody sits would wait for ever
        fill_seats(draft, *bots)
    if table.invitees:
        add_invitations(draft, creator, table.invitees)
        hold_seats(draft, table.invitees)
    return draft


def new_game(setup: Setup, **columns: Any) -> Draft:
    """Draft a game with no seat taken. `columns` are further fields of `Game`."""
    referee = Referee(Match(setup=setup), timestamps.now())
    game = Game(
        setup=msgspec.to_builtins(setup),
        ruleset=setup.ruleset,
        pace=setup.pace,
        created_at=referee.now,
        **columns,
    )
    game.update_from_match(referee.match)
    return Draft(game, referee)
