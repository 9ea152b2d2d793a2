"""A club's members: listing them, their roles, leaving and being removed."""

from typing import cast, get_args
from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import CaseInsensitiveChoiceField, StrictSerializer
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.timestamps import Timestamp, timestamp
from games.models import Membership
from games.models.clubs import Role
from games.problems import LAST_ORGANISER, NOT_ORGANISER
from games.rules.projection.types import Player
from games.selectors.clubs import membership_or_404
from games.selectors.games import player_of
from games.selectors.lobby.players import find_player
from games.services.clubs.members import leave_club, remove_member, set_role

from .base import ClubEndpoint


class MemberInput(StrictSerializer):
    role = CaseInsensitiveChoiceField(get_args(Role))


class Member(Struct):
    player: Player
    role: Role
    joined_at: Timestamp


class MemberPage(Page[Member]):
    pass


class MemberListApi(ClubEndpoint):
    @operation("list_members", MemberPage, "read", query=PageQuery)
    def get(self, request: Request, club_id: UUID) -> MemberPage:
        """The club's members, the longest-standing first."""
        members = membership_or_404(club_id, caller(request)).club.memberships
        page, next_page = paginate(request, self.query, members.select_related("account"), ["id"])
        return MemberPage(list(map(_member, page)), next_page)


class MemberApi(ClubEndpoint):
    @operation(
        "update_member", Member, "play", body=MemberInput, problems=[NOT_ORGANISER, LAST_ORGANISER]
    )
    def patch(self, request: Request, club_id: UUID, username: str) -> Member:
        """Makes a member an organiser, or an ordinary member again."""
        account = caller(request)
        member = find_player(username, account)
        return _member(set_role(club_id=club_id, account=account, member=member, **self.body))

    @operation("remove_member", None, "play", status=204, problems=[NOT_ORGANISER])
    def delete(self, request: Request, club_id: UUID, username: str) -> None:
        """Removes a member, who cannot rejoin until the code has been replaced."""
        account = caller(request)
        remove_member(club_id=club_id, account=account, member=find_player(username, account))


class ClubLeaveApi(ClubEndpoint):
    @operation("leave_club", None, "play", status=204, idempotency="own")
    def post(self, request: Request, club_id: UUID) -> None:
        """Leaves the club. After its last organiser, the longest-standing member becomes one."""
        idempotency = self.idempotent_on_path(request)
        leave_club(club_id=club_id, account=caller(request), idempotency=idempotency)


def _member(row: Membership) -> Member:
    return Member(player_of(row.account), cast(Role, row.role), timestamp(row.joined_at))
