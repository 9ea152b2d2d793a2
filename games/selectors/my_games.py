"""An account's games, most urgent first, in pages that give each game once.

A move changes a game's place in that order, so a sort key cannot say which open games have been
listed. A `Bookmark` names them instead. Games that are over have no limit on their number, but
never change places, so for those it holds a sort key.
"""

from datetime import timedelta
from itertools import accumulate, pairwise
from typing import Final

from django.db.models import BigIntegerField, Case, F, Max, Q, QuerySet, When
from django.db.models.functions import Cast, Coalesce, Extract
from msgspec import Struct

from accounts.models import Account
from dobon_project.core.api.pagination import rows_after, sort_key
from games import models
from games.models.game import AWAITING_MOVE

URGENCY_ORDER: Final = ("urgency", "moment", "game_id")
_NEWEST_FIRST: Final = ("-created", "game_id")
_OVER: Final = 3  # the `urgency` of a game that is over

# A bookmark must fit in a URL. Once it names this many games, all the rest come newest first.
MAX_LISTED: Final = 500


class Bookmark(Struct, frozen=True):
    """How far a walk through the pages has got. Its field names are in URLs that clients hold."""

    # The id of the newest seat of any game when the walk began. Later seats are left out, because a
    # player who leaves a game and joins it again has a new one.
    last_seat: int
    # The ids of the seats that were listed while their games were open. They are sorted, and each
    # is stored as its distance from the one before, which is far shorter.
    listed: list[int] = []
    # The last key in `_NEWEST_FIRST` order, once the walk has reached the games that are over.
    after: list[int | str] | None = None


def first_bookmark() -> Bookmark:
    return Bookmark(models.Seat.objects.aggregate(last=Max("id", default=0))["last"])


def page_of_seats(
    seats: QuerySet[models.Seat], bookmark: Bookmark, limit: int
) -> tuple[list[models.Seat], Bookmark | None]:
    """Return the next page of `seats_by_urgency`, and the bookmark after it if there are more."""
    listed = list(accumulate(bookmark.listed))
    seats = seats.filter(id__lte=bookmark.last_seat).exclude(id__in=listed)
    if bookmark.after:
        seats = seats.filter(rows_after(_NEWEST_FIRST, bookmark.after))
    by_urgency = not bookmark.after and len(listed) < MAX_LISTED
    page = list(seats.order_by(*(URGENCY_ORDER if by_urgency else _NEWEST_FIRST))[: limit + 1])
    if len(page) <= limit:
        return page, None
    page.pop()
    still_open = [seat.id for seat in page if by_urgency and not _was_over(seat)]
    distances = [b - a for a, b in pairwise([0, *sorted(listed + still_open)])]
    after = sort_key(page[-1], _NEWEST_FIRST) if len(still_open) < len(page) else None
    return page, Bookmark(bookmark.last_seat, distances, after)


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
            default=_OVER,
        ),
        created=_milliseconds(F("game__created_at")),
        moment=Case(
            When(playing, then=_milliseconds(Coalesce("game__deadline", far_future))),
            default=-F("created"),
        ),
    )
    return seats.awaiting_move() if only_waiting else seats


def _was_over(seat: models.Seat) -> bool:
    """Whether the game was over when the seats were sorted. `seat.game` is read later than that."""
    return sort_key(seat, ["urgency"]) == [_OVER]


def _milliseconds(moment: F | Coalesce) -> Cast:
    return Cast(Extract(moment, "epoch") * 1000, BigIntegerField())
