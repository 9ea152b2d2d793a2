"""Games as the API shows them to a viewer. `games.rules.projection` decides what is visible."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from accounts.models import Account
from dobon_project.core import timestamps
from games.models import Game
from games.rules.projection.build import game_seen_by
from games.rules.projection.types import GameView, Player


def game_view(game: Game, account: Account | None) -> GameView:
    match = game.match
    players = game.prefetched_players or players_by_id(seat.account for seat in match.players)
    viewer = match.seat_number_of(account.id if account else None)
    return game_seen_by(match, viewer, game.metadata(players), timestamps.now())


def game_views(games: Sequence[Game], account: Account | None) -> list[GameView]:
    """The views of several games. One query finds all their players."""
    now, account_id = timestamps.now(), account.id if account else None
    players = players_by_id(seat.account for game in games for seat in game.match.players)
    return [
        game_seen_by(game.match, game.match.seat_number_of(account_id), game.metadata(players), now)
        for game in games
    ]


def players_by_id(account_ids: Iterable[UUID | None]) -> dict[UUID, Player]:
    accounts = Account.objects.filter(id__in=set(account_ids)).order_by("id")
    return {row[0]: Player(*row) for row in accounts.values_list("id", "username", "bot")}
