"""A club's seasons."""

from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import StrictSerializer
from dobon_project.core.api.name_field import NameField
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.timestamps import Timestamp, timestamp
from games import rate_limits
from games.models import Season
from games.problems import NOT_ORGANISER
from games.selectors.clubs import membership_or_404
from games.services.clubs.seasons import end_season, start_season

from .base import ClubEndpoint


class SeasonInput(StrictSerializer):
    name = NameField(optional=True)


class SeasonView(Struct):
    """A season of a club. `ended_at` is null for the current one."""

    number: int
    name: str | None
    started_at: Timestamp
    ended_at: Timestamp | None


class SeasonPage(Page[SeasonView]):
    pass


class SeasonListApi(ClubEndpoint):
    @operation("list_seasons", SeasonPage, "read", query=PageQuery)
    def get(self, request: Request, club_id: UUID) -> SeasonPage:
        """The club's seasons, the latest first."""
        seasons = membership_or_404(club_id, caller(request)).club.seasons.all()
        page, next_page = paginate(request, self.query, seasons, ["-number"])
        return SeasonPage(list(map(season_view, page)), next_page)

    @operation(
        "start_season",
        SeasonView,
        "play",
        status=201,
        body=SeasonInput,
        rate=rate_limits.CLUB,
        idempotency="own",
        problems=[NOT_ORGANISER],
    )
    def post(self, request: Request, club_id: UUID) -> SeasonView:
        """Starts a season, whose standings begin at zero, and ends the current one."""
        season = start_season(
            club_id=club_id,
            account=caller(request),
            name=self.body.get("name") or "",
            idempotency=self.idempotent_request(request, f"seasons of {club_id}"),
        )
        return season_view(season)


class SeasonEndApi(ClubEndpoint):
    @operation("end_season", SeasonView, "play", problems=[NOT_ORGANISER])
    def post(self, request: Request, club_id: UUID, number: int) -> SeasonView:
        """Ends the season, if it has not ended. Games that have started still count in it."""
        return season_view(end_season(club_id=club_id, account=caller(request), number=number))


def season_view(season: Season) -> SeasonView:
    ended_at = timestamp(season.ended_at) if season.ended_at else None
    return SeasonView(season.number, season.name or None, timestamp(season.started_at), ended_at)
