"""Making, joining, showing and changing a club, and listing its games."""

from typing import Final, cast, get_args
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller
from accounts.models import Account
from dobon_project.core.api.compression import Secret
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import CaseInsensitiveChoiceField, StrictSerializer
from dobon_project.core.api.name_field import NameField
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.api.problems import Problem
from dobon_project.core.timestamps import Timestamp, timestamp
from games import problems, rate_limits
from games.api.serializers.responses import GamePage
from games.api.serializers.settings import SERVER_DEFAULTS, SetupInput
from games.api.serializers.text_fields import InviteCodeField
from games.models import Membership
from games.models.clubs import Role
from games.rules.match.setup import BreakEnds, Pace
from games.rules.match.state import Status
from games.rules.options import Rules, Ruleset
from games.selectors.clubs import club_with_code, membership_or_404, memberships_with_details
from games.selectors.games import game_views
from games.selectors.lobby.public_games import NEWEST_FIRST
from games.services.clubs.clubs import create_club, renew_invite_code, update_club
from games.services.clubs.members import join_club

from .base import ClubEndpoint
from .seasons import SeasonView, season_view

_ORGANISERS_ONLY: Final = [problems.NOT_ORGANISER]


class ClubSettingsInput(SetupInput):
    """The defaults of the club's games. Any that is left out gets the server's default."""


class ClubInput(StrictSerializer):
    name = NameField()
    settings = ClubSettingsInput(required=False)


class ClubChangeInput(ClubInput):
    name = NameField(required=False)


class ClubJoinInput(StrictSerializer):
    invite_code = InviteCodeField()


class ClubGamesQuery(PageQuery):
    status = CaseInsensitiveChoiceField(get_args(Status), required=False)


class ClubSettings(Struct):
    """The defaults of a club's games. `rules` is its ruleset with its house rules applied."""

    ruleset: Ruleset
    rules: Rules
    players: int
    pace: Pace
    rounds: int
    turn_seconds: int
    reaction_seconds: int
    break_seconds: int
    break_ends: BreakEnds


class ClubView(Struct):
    """A club as a member sees it. `role` is theirs, and only an organiser gets `invite_code`."""

    id: UUID
    name: str
    created_at: Timestamp
    role: Role
    invite_code: Secret | None
    members: int
    season: SeasonView | None
    settings: ClubSettings


class ClubPreview(Struct):
    """What a club's code shows to someone who has yet to join."""

    name: str
    members: int


class ClubPage(Page[ClubView]):
    pass


class ClubListApi(ClubEndpoint):
    @operation("list_clubs", ClubPage, "read", query=PageQuery)
    def get(self, request: Request) -> ClubPage:
        """The caller's clubs, in the order in which they were joined."""
        memberships = memberships_with_details(caller(request))
        page, next_page = paginate(request, self.query, memberships, ["id"])
        return ClubPage(list(map(club_view, page)), next_page)

    @operation(
        "create_club",
        ClubView,
        "play",
        status=201,
        body=ClubInput,
        rate=rate_limits.CLUB,
        idempotency="own",
        problems=[problems.TOO_MANY_CLUBS, problems.NO_SUCH_CLUB],
    )
    def post(self, request: Request) -> ClubView:
        """Makes a club, with the caller as its organiser. A retry gets 404 if they have left it."""
        account, idempotency = caller(request), self.idempotent_request(request, "clubs")
        body = {"settings": SERVER_DEFAULTS, **self.body}
        return _current_view(create_club(account=account, idempotency=idempotency, **body), account)


class ClubApi(ClubEndpoint):
    @operation("get_club", ClubView, "read")
    def get(self, request: Request, club_id: UUID) -> ClubView:
        """One of the caller's clubs."""
        return _current_view(club_id, caller(request))

    @operation("update_club", ClubView, "play", body=ClubChangeInput, problems=_ORGANISERS_ONLY)
    def patch(self, request: Request, club_id: UUID) -> ClubView:
        """Renames the club, or replaces its settings. Its existing games keep theirs."""
        update_club(club_id=club_id, account=caller(request), **self.body)
        return _current_view(club_id, caller(request))


class ClubPreviewApi(ClubEndpoint):
    @operation("preview_club", ClubPreview, "read", body=ClubJoinInput, public=True)
    def post(self, request: Request, club_id: UUID) -> ClubPreview:
        """Names the club to whoever has its code, and changes nothing. A wrong code gets 404."""
        club = club_with_code(club_id, self.body["invite_code"])
        return ClubPreview(club.name, club.memberships.count())


class ClubJoinApi(ClubEndpoint):
    @operation(
        "join_club",
        ClubView,
        "play",
        body=ClubJoinInput,
        rate=rate_limits.CLUB,
        problems=[problems.NOT_ADMITTED, problems.TOO_MANY_CLUBS, problems.CLUB_FULL],
    )
    def post(self, request: Request, club_id: UUID) -> ClubView:
        """Makes the caller a member. A wrong code gets 404."""
        join_club(club_id=club_id, account=caller(request), **self.body)
        return _current_view(club_id, caller(request))


class InviteCodeApi(ClubEndpoint):
    @operation("renew_invite_code", ClubView, "play", problems=_ORGANISERS_ONLY)
    def post(self, request: Request, club_id: UUID) -> ClubView:
        """Replaces the club's code. The old one stops working."""
        renew_invite_code(club_id=club_id, account=caller(request))
        return _current_view(club_id, caller(request))


class ClubGameListApi(ClubEndpoint):
    @operation("list_club_games", GamePage, "read", query=ClubGamesQuery)
    def get(self, request: Request, club_id: UUID) -> GamePage:
        """The club's games, newest first."""
        account = caller(request)
        games = membership_or_404(club_id, account).club.games.all()
        if "status" in self.query:
            games = games.filter(status=self.query["status"])
        page, next_page = paginate(request, self.query, games, NEWEST_FIRST)
        return GamePage(game_views(page, account), next_page)


def club_view(membership: Membership) -> ClubView:
    """`membership` is a row of `memberships_with_details`."""
    club, setup = membership.club, membership.club.read_settings()
    return ClubView(
        id=club.id,
        name=club.name,
        created_at=timestamp(club.created_at),
        role=cast(Role, membership.role),
        invite_code=club.invite_code if membership.is_organiser else None,
        members=club.memberships.count(),
        season=next(map(season_view, club.seasons.all()), None),
        settings=ClubSettings(*(getattr(setup, name) for name in ClubSettings.__struct_fields__)),
    )


def _current_view(club_id: UUID, account: Account) -> ClubView:
    for membership in memberships_with_details(account).filter(club=club_id):
        return club_view(membership)
    raise Problem(problems.NO_SUCH_CLUB)
