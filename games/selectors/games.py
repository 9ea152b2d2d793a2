"""Games as the API shows them to a viewer. `games.rules.projection` decides what is visible."""

from collections.abc import Iterable
from uuid import UUID

from accounts.models import Account
from dobon_project.core import timestamps
from games.broken_games import skip_broken_game, without_broken
from games.models import Game
from games.rules.projection.build import game_seen_by
from games.rules.projection.types import GameView, Player


def game_view(game: Game, account: Account | None) -> GameView:
    match = game.match
    players = game.prefetched_players or players_by_id(seat.account for seat in match.players)
    viewer = match.seat_number_of(account.id if account else None)
    return game_seen_by(match, viewer, game.metadata(players), timestamps.now())


def game_views(games: Iterable[Game], account: Account | None) -> list[GameView]:
    """The views of several games, without any that are broken. One query finds their players."""
    now, readable, views = timestamps.now(), without_broken(games), []
    players = players_by_id(seat.account for game in readable for seat in game.match.players)
    for game in readable:
        with skip_broken_game(game.id):
            viewer = game.match.seat_number_of(account.id if account else None)
            views.append(game_seen_by(game.match, viewer, game.metadata(players), now))
    return views


def players_by_id(account_ids: Iterable[UUID | None]) -> dict[UUID, Player]:
    accounts = Account.objects.filter(id__in=set(account_ids)).order_by("id")
    return {row[0]: Player(*row) for row in accounts.values_list("id", "username", "bot")}


def player_of(account: Account) -> Player:
    return Player(account.id, account.username, account.bot)
