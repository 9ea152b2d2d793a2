"""Which players a game is waiting on, and which games are waiting on a player."""

from datetime import timedelta
from typing import Final, NamedTuple
from uuid import UUID

from django.db.models import BigIntegerField, Case, F, Q, QuerySet, When
from django.db.models.functions import Cast, Coalesce, Extract

from accounts.models import Account
from accounts.services.notifications.payload import NotificationView
from dobon_project.core.timestamps import timestamp
from games import models
from games.broken_games import without_broken
from games.models.game import AWAITING_MOVE
from games.rules.match.state import Match

URGENCY_ORDER: Final = ("urgency", "moment", "game_id")


class LiveTurn(NamedTuple):
    your_move: NotificationView  # it is never stored, so it has no id
    follows_own_draw: bool


def live_turn_notifications(account_id: UUID) -> dict[tuple[UUID, int], LiveTurn]:
    """The turn of each live game that is waiting on the account now, by (game id, prompt id)."""
    seats = models.Seat.objects.awaiting_move().filter(account=account_id, game__pace="live")
    games = without_broken(seat.game for seat in seats.select_related("game"))
    return {
        (game.id, game.match.prompt_id): LiveTurn(
            NotificationView(None, timestamp(at), "your_move", game.id),
            game.match.prompt_kind == "drawn",
        )
        for game in games
        if not game.match.closing  # bots answer its prompts
        and account_id in players_waited_on(game.match)
        and (at := game.match.opened_at)
    }


def players_waited_on(match: Match) -> list[UUID]:
    """The ids of the accounts that the open prompt waits on, except those that a bot plays for."""
    seats = map(match.seat, match.waiting_on)
    return [seat.account for seat in seats if seat.account and not seat.played_by_bot]


def seats_by_urgency(account: Account, *, only_waiting: bool) -> QuerySet[models.Seat]:
    """The account's seats, annotated for the caller to order by `URGENCY_ORDER`.

    That order puts games waiting on the account first and other games in play second, each by
    deadline. Games yet to start and games that are over follow, each newest first.
    """
    playing = Q(game__status="playing")
    far_future = F("game__created_at") + timedelta(days=36_500)  # a stopped clock sorts last
    # The games are prefetched, not joined, so that PostgreSQL does not sort their snapshots too.
    seats = account.seats.prefetch_related("game").annotate(
        urgency=Case(
            When(AWAITING_MOVE, then=0),
            When(playing, then=1),
            When(game__status="waiting", then=2),
            default=3,
        ),
        moment=Case(
            When(playing, then=_milliseconds(Coalesce("game__deadline", far_future))),
            default=-_milliseconds(F("game__created_at")),
        ),
    )
    return seats.awaiting_move() if only_waiting else seats


def _milliseconds(moment: F | Coalesce) -> Cast:
    return Cast(Extract(moment, "epoch") * 1000, BigIntegerField())
