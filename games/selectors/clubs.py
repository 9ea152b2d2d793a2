"""Reading clubs. Every read starts from a membership or a code, as only members see a club."""

from uuid import UUID

from django.db.models import Prefetch, QuerySet

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from games.invite_codes import is_same_code
from games.models import Club, Membership, Season
from games.problems import NO_SUCH_CLUB, WRONG_CLUB_CODE


def membership_or_404(club_id: UUID, account: Account) -> Membership:
    if membership := account.memberships.select_related("club").filter(club=club_id).first():
        return membership
    raise Problem(NO_SUCH_CLUB)


def club_with_code(club_id: UUID, invite_code: str) -> Club:
    club = Club.objects.filter(id=club_id).first()
    if club and is_same_code(invite_code, club.invite_code):
        return club
    raise Problem(WRONG_CLUB_CODE)


def memberships_with_details(account: Account) -> QuerySet[Membership]:
    """Each has its club's members, and `club.seasons` holds only the current season."""
    current = Prefetch("club__seasons", Season.objects.filter(ended_at=None))
    return account.memberships.select_related("club").prefetch_related(current, "club__memberships")


def is_member(club_id: UUID, account_id: UUID) -> bool:
    return Membership.objects.filter(club=club_id, account=account_id).exists()


def current_season_number(club_id: UUID) -> int | None:
    current = Season.objects.filter(club=club_id, ended_at=None)
    return current.values_list("number", flat=True).first()
