"""Games as their viewers get them. What is shown is for `rules.sight` to decide."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Final, cast

from django.db.models import BigIntegerField, Case, F, Q, QuerySet, When
from django.db.models.functions import Cast, Coalesce, Extract

from accounts.models import Account
from games.models import Game, Seat
from games.rules.events import Event
from games.rules.sight import game_seen_by
from games.rules.views import GameView, Listing, Player, Visibility

from . import clock
from .table import settle

MAX_EVENTS: Final = 200
URGENCY_ORDER: Final = ("urgency", "moment", "game_id")


def viewer_of(game: Game, account: Account | None) -> int | None:
    seat = game.match.seat_of(account.id if account else None)
    return seat.number if seat else None


def view_of(game: Game, account: Account | None) -> GameView:
    return views_of([game], account)[0]


def views_of(games: Sequence[Game], account: Account | None) -> list[GameView]:
    now = clock.now()
    return [
        game_seen_by(game.match, viewer_of(game, account), listing, now)
        for game, listing in zip(games, listings_of(games), strict=True)
    ]


def listings_of(games: Sequence[Game]) -> list[Listing]:
    accounts = Account.objects.filter(id__in={s.account for g in games for s in g.match.players})
    players = {row[0]: Player(*row) for row in accounts.values_list("id", "username", "bot")}
    return [
        Listing(
            id=g.id, visibility=cast(Visibility, g.visibility), ranked=g.ranked, players=players
        )
        for g in games
    ]


def events_after(game: Game, seq: int) -> list[Event]:
    """The next events, but none newer than `game`, so that they and its view agree."""
    last = min(seq + MAX_EVENTS, game.match.seq)
    if last <= seq:
        return []
    moves = game.moves.filter(last_seq__gt=seq).order_by("last_seq")[: last - seq]
    return [event for move in moves for event in move.entry.events if seq < event.seq <= last]


def seats_by_urgency(account: Account, *, only_waiting: bool) -> QuerySet[Seat]:
    """To be sorted by URGENCY_ORDER: games waiting on the account, then others in play, each by
    deadline; then those yet to start and those over, each newest first."""
    for game_id in account.seats.filter(game__due_at__lte=clock.now()).values_list(
        "game", flat=True
    ):
        settle(game_id)
    waiting = Q(game__waiting_on__contains=[F("number")]) & ~Q(status="resigned")
    playing = Q(game__status="playing")
    stopped_clock = F("game__created_at") + timedelta(days=36_500)
    seats = account.seats.select_related("game").annotate(
        urgency=Case(
            When(waiting, then=0),
            When(playing, then=1),
            When(game__status="waiting", then=2),
            default=3,
        ),
        moment=Case(
            When(playing, then=_milliseconds(Coalesce("game__deadline", stopped_clock))),
            default=-_milliseconds(F("game__created_at")),
        ),
    )
    return seats.filter(waiting) if only_waiting else seats


def _milliseconds(moment: F | Coalesce) -> Cast:
    return Cast(Extract(moment, "epoch") * 1000, BigIntegerField())
