"""Starting and ending a club's seasons."""

from uuid import UUID

from django.db import transaction

from accounts.models import Account
from dobon_project.core import timestamps
from dobon_project.core.api.problems import Problem
from games.models import Season
from games.problems import NO_SUCH_SEASON
from games.services.store.idempotency import IdempotentRequest

from .locks import lock_as_organiser


@transaction.atomic
def start_season(
    *, club_id: UUID, account: Account, name: str, idempotency: IdempotentRequest | None = None
) -> Season:
    """End the current season, and start the next. A repeated request returns the latest one."""
    club, now = lock_as_organiser(club_id, account), timestamps.now()
    if idempotency and not idempotency.claim():
        return club.seasons.latest("number")
    club.seasons.filter(ended_at=None).update(ended_at=now)
    return club.seasons.create(number=club.seasons.count() + 1, name=name, started_at=now)


@transaction.atomic
def end_season(*, club_id: UUID, account: Account, number: int) -> Season:
    seasons = lock_as_organiser(club_id, account).seasons.filter(number=number)
    seasons.filter(ended_at=None).update(ended_at=timestamps.now())
    if season := seasons.first():
        return season
    raise Problem(NO_SUCH_SEASON)
