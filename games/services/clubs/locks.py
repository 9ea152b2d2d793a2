"""The lock that every change to a club holds."""

from uuid import UUID

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from games.models import Club
from games.problems import NOT_ORGANISER
from games.selectors.clubs import membership_or_404


def lock_club(club_id: UUID) -> None:
    Club.objects.select_for_update(no_key=True).filter(id=club_id).first()


def lock_as_organiser(club_id: UUID, account: Account) -> Club:
    """The role is read again under the lock, so two organisers cannot remove each other."""
    check_organiser(club_id, account)  # first, so that an outsider never holds the lock
    lock_club(club_id)
    return check_organiser(club_id, account)


def check_organiser(club_id: UUID, account: Account) -> Club:
    membership = membership_or_404(club_id, account)
    if not membership.is_organiser:
        raise Problem(NOT_ORGANISER)
    return membership.club
