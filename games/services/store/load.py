"""Loading a game's row and its players' names in one round trip. Nothing here settles it."""

from collections.abc import Sequence
from typing import Any, Final
from uuid import UUID

import msgspec

from dobon_project.core.api.problems import Problem
from dobon_project.core.db import prepared
from dobon_project.core.recent import RecentValues
from games.models import Game
from games.problems import NO_SUCH_GAME
from games.rules.events import Event
from games.rules.projection.types import Player

from .sql import READ_EVENTS, READ_GAME

_PLAYERS: Final = msgspec.json.Decoder(list[Player])
_EVENTS_BY_MOVE: Final = msgspec.json.Decoder(list[list[Event]])

_cache: Final = RecentValues[UUID, Game](2000)


def fetch_game(game_id: UUID) -> Game:
    game, _ = _fetch(READ_GAME, game_id)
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


def remember(game: Game) -> Game:
    """Cache the game for its next move in this process, and return it."""
    if game.status == "playing":
        _cache.put(game.id, game)
    else:
        _cache.discard(game.id)
    return game


def cached_game(game_id: UUID) -> Game | None:
    """The game as this process last saw it. It may be out of date, so never show it to anyone."""
    return _cache.get(game_id)


def decode_players(players_json: str | None) -> dict[UUID, Player]:
    return {player.id: player for player in _PLAYERS.decode(players_json or "[]")}


def _fetch(statement: str, *values: Any) -> tuple[Game, Sequence[Any]]:
    """Run a statement from `sql`, and return the game and any columns after its players."""
    for row in map(iter, prepared.run(statement, *values)):
        game = prepared.instance(Game, row)
        game.row_version, players, *rest = row
        game.prefetched_players = decode_players(players)
        return game, rest
    raise Problem(NO_SUCH_GAME)
