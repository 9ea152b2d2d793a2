"""Games as the API shows them to a viewer. `games.rules.projection` decides what is visible."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from accounts.models import Account
from dobon_project.core import timestamps
from games.models import Game
from games.rules.projection.build import game_seen_by
from games.rules.projection.types import GameMetadata, GameView, Player


def game_view(game: Game, account: Account | None) -> GameView:
    return game_views([game], account)[0]


def game_views(games: Sequence[Game], account: Account | None) -> list[GameView]:
    now, account_id = timestamps.now(), account.id if account else None
    return [
        game_seen_by(game.match, game.match.seat_number_of(account_id), metadata, now)
        for game, metadata in zip(games, metadata_of(games), strict=True)
    ]


def metadata_of(games: Sequence[Game]) -> list[GameMetadata]:
    """Each game's metadata, with at most one query for the players that were not prefetched."""
    players = {id: player for game in games for id, player in game.prefetched_players.items()}
    seated = {seat.account for game in games for seat in game.match.players}
    if missing := seated - players.keys():
        players |= players_by_id(missing)
    return [game.metadata(players) for game in games]


def players_by_id(account_ids: Iterable[UUID | None]) -> dict[UUID, Player]:
    accounts = Account.objects.filter(id__in=set(account_ids)).order_by("id")
    return {row[0]: Player(*row) for row in accounts.values_list("id", "username", "bot")}
