"""Games as their viewers get them. What is shown is for `rules.sight` to decide."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Final
from uuid import UUID

from django.db.models import BigIntegerField, Case, F, Q, QuerySet, When
from django.db.models.functions import Cast, Coalesce, Extract

from accounts.models import Account
from games.broken_games import passing_over_faults
from games.models import Game, Move, Seat
from games.rules.match.clock import due_at, has_come
from games.rules.projection.build import game_seen_by
from games.rules.projection.types import GameView, Listing, Player
from games.services import clock
from games.services.queries import WAITING_ON_SEAT
from games.services.store.load import fetch_with_events
from games.services.store.locking import settle

from .updates import MAX_EVENTS, Chapter

URGENCY_ORDER: Final = ("urgency", "moment", "game_id")


def view_of(game: Game, account: Account | None) -> GameView:
    return views_of([game], account)[0]


def views_of(games: Sequence[Game], account: Account | None) -> list[GameView]:
    now, account_id = clock.now(), account.id if account else None
    return [
        game_seen_by(game.match, game.match.seat_number_of(account_id), listing, now)
        for game, listing in zip(games, _listings_of(games), strict=True)
    ]


def players_by_id(account_ids: Iterable[UUID | None]) -> dict[UUID, Player]:
    accounts = Account.objects.filter(id__in=set(account_ids)).order_by("id")
    return {row[0]: Player(*row) for row in accounts.values_list("id", "username", "bot")}


def _listings_of(games: Sequence[Game]) -> list[Listing]:
    players = {id: player for game in games for id, player in game.known_players.items()}
    seated = {seat.account for game in games for seat in game.match.players}
    if unknown := seated - players.keys():
        players |= players_by_id(unknown)
    return [game.listing(players) for game in games]


def read_chapter(game_id: UUID, after: int | None) -> Chapter:
    """Of the game as it is now: whatever is overdue is settled first."""
    game, events = fetch_with_events(game_id, after, MAX_EVENTS)
    if has_come(due_at(game.match), clock.now()):
        settle(game_id)
        game, events = fetch_with_events(game_id, after, MAX_EVENTS)
    return Chapter(game.match, _listings_of([game])[0], clock.now(), events)


def has_events_after(game_id: UUID, seq: int) -> bool:
    return Move.objects.filter(game=game_id, last_seq__gt=seq).exists()


def seats_by_urgency(account: Account, *, only_waiting: bool) -> QuerySet[Seat]:
    """To be sorted by URGENCY_ORDER: games waiting on the account, then others in play, each by
    deadline; then those yet to start and those over, each newest first."""
    overdue = account.seats.filter(game__due_at__lte=clock.now())
    for game_id in overdue.values_list("game", flat=True):
        with passing_over_faults(game_id):
            settle(game_id)
    playing = Q(game__status="playing")
    stopped_clock = F("game__created_at") + timedelta(days=36_500)
    # The page's games are fetched afterwards, so that their snapshots are not sorted too.
    seats = account.seats.prefetch_related("game").annotate(
        urgency=Case(
            When(WAITING_ON_SEAT, then=0),
            When(playing, then=1),
            When(game__status="waiting", then=2),
            default=3,
        ),
        moment=Case(
            When(playing, then=_milliseconds(Coalesce("game__deadline", stopped_clock))),
            default=-_milliseconds(F("game__created_at")),
        ),
    )
    return seats.filter(WAITING_ON_SEAT) if only_waiting else seats


def _milliseconds(moment: F | Coalesce) -> Cast:
    return Cast(Extract(moment, "epoch") * 1000, BigIntegerField())
