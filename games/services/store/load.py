"""Loading a game's row and its players' names in one round trip. Nothing here settles it."""

from collections.abc import Sequence
from typing import Any, Final
from uuid import UUID

import msgspec

from dobon_project.core.api.problems import Problem
from dobon_project.core.db import prepared
from games.models import Game
from games.problems import NO_SUCH_GAME
from games.rules.events import Event
from games.rules.projection.types import Player

from .sql import LOCK_GAME, READ_EVENTS, READ_GAME

_PLAYERS: Final = msgspec.json.Decoder(list[Player])
_EVENTS_BY_MOVE: Final = msgspec.json.Decoder(list[list[Event]])


def fetch_game(game_id: UUID, *, lock: bool = False) -> Game:
    game, _ = _fetch(LOCK_GAME if lock else READ_GAME, game_id)
    return game


def fetch_with_events(game_id: UUID, after: int | None, limit: int) -> tuple[Game, list[Event]]:
    """The game, and up to `limit` of its events after `after` (none if `after` is None).

    One statement reads both, so that no event is newer than the game.
    """
    game, (events_json,) = _fetch(READ_EVENTS, game_id, after, limit)
    if after is None or events_json is None:
        return game, []
    moves = _EVENTS_BY_MOVE.decode(events_json)
    return game, [event for move in moves for event in move if after < event.seq <= after + limit]


def _fetch(statement: str, *values: Any) -> tuple[Game, Sequence[Any]]:
    """Run a statement from `sql`, and return the game and any columns after its players."""
    for row in map(iter, prepared.run(statement, *values)):
        game = prepared.instance(Game, row)
        players, *rest = row
        game.prefetched_players = {player.id: player for player in _PLAYERS.decode(players or "[]")}
        return game, rest
    raise Problem(NO_SUCH_GAME)
