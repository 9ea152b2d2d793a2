"""Joining and leaving a club, removing a member, and changing roles."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.services.auth.tokens import recheck_streams
from accounts.services.locks import check_active
from dobon_project.core import timestamps
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.statement import Conflict
from games import problems, rate_limits
from games.models import Club, Game, Membership
from games.models.clubs import Role
from games.selectors.clubs import club_with_code, is_member
from games.services.lobby.admission import lock_seating
from games.services.lobby.invitations import delete_invitation, open_invitations
from games.services.lobby.seats import give_up_seat
from games.services.store.change import change_game, retry_on_conflict
from games.services.store.draft import Draft
from games.services.store.idempotency import AlreadyAccepted, IdempotentRequest

from .locks import check_organiser, lock_as_organiser, lock_club


@transaction.atomic
def join_club(*, club_id: UUID, account: Account, invite_code: str) -> None:
    """A member is not asked for the code again, so an old link still leads them to the club."""
    lock_seating(account.id)
    lock_club(club_id)
    if is_member(club_id, account.id):
        return
    club = club_with_code(club_id, invite_code)
    if account.id in club.removed:
        detail = _("You were removed from this club. Ask an organiser for a new link.")
        raise Problem(problems.NOT_ADMITTED, detail)
    add_member(club, account)


def add_member(club: Club, account: Account) -> None:
    """The caller must hold the account's `lock_seating`, and the club's lock."""
    check_active(Account.objects.get(id=account.id))
    if rate_limits.CLUBS.is_reached_by(account.memberships.all()):
        raise Problem(problems.TOO_MANY_CLUBS)
    if rate_limits.CLUB_MEMBERS.is_reached_by(club.memberships.all()):
        raise Problem(problems.CLUB_FULL)
    club.memberships.create(account=account, role="member", joined_at=timestamps.now())
    _keep_an_organiser(club.id)


@transaction.atomic
def set_role(*, club_id: UUID, account: Account, member: Account | None, role: Role) -> Membership:
    club = lock_as_organiser(club_id, account)
    membership = _membership(club, member)
    membership.role = role
    membership.save()
    if not club.memberships.filter(role="organiser").exists():
        raise Problem(problems.LAST_ORGANISER)
    return membership


def leave_club(
    *, club_id: UUID, account: Account, idempotency: IdempotentRequest | None = None
) -> None:
    def take_lock() -> None:
        lock_club(club_id)
        if idempotency:
            idempotency.claim()

    # The key is read second, so that it shows a simultaneous copy which has just left.
    was_member = is_member(club_id, account.id)
    with suppress(AlreadyAccepted):
        if idempotency:
            idempotency.check()
        if not was_member:
            raise Problem(problems.NO_SUCH_CLUB)
        _take_out(club_id, account, take_lock)


def remove_member(*, club_id: UUID, account: Account, member: Account | None) -> None:
    removed = _membership(check_organiser(club_id, account), member).account

    def bar_from_rejoining() -> None:
        club = lock_as_organiser(club_id, account)
        if removed != account:
            club.removed = [*club.removed, removed.id]
            club.save()

    _take_out(club_id, removed, bar_from_rejoining)


def leave_every_club(account: Account) -> None:
    """For an account's deletion, which holds its `lock_seating` and then frees its seats."""
    for club_id in account.memberships.order_by("club").values_list("club", flat=True):
        lock_club(club_id)
        _end_membership(club_id, account)


def _take_out(club_id: UUID, member: Account, take_lock: Callable[[], object]) -> None:
    """Free the member's places at the club's unstarted tables, and then end their membership.

    It ends only at a moment when they have no such place, so no game can start with an outsider.
    """

    def attempt() -> None:
        for game_id in _unstarted_tables(club_id, member):
            change_game(game_id, partial(_vacate, member))
        with transaction.atomic():
            lock_seating(member.id)
            take_lock()
            if _unstarted_tables(club_id, member):
                raise Conflict
            _end_membership(club_id, member)

    retry_on_conflict(attempt)


def _unstarted_tables(club_id: UUID, member: Account) -> set[UUID]:
    seats = member.seats.filter(game__club=club_id, game__status="waiting")
    invitations = open_invitations(member).filter(game__club=club_id)
    return {*seats.values_list("game", flat=True), *invitations.values_list("game", flat=True)}


def _vacate(member: Account, draft: Draft) -> None:
    match = draft.referee.match
    if match.status != "waiting":
        return
    delete_invitation(draft, member)
    if seat := match.seat_of(member.id):
        give_up_seat(draft, seat)


def _end_membership(club_id: UUID, member: Account) -> None:
    member.memberships.filter(club=club_id).delete()
    _keep_an_organiser(club_id)
    recheck_streams(member)
    opened = Game.objects.filter(club=club_id, status__in=["waiting", "playing"], organiser=member)
    # After the commit, as a game's row is never locked while an account's may be held.
    transaction.on_commit(partial(opened.update, organiser=None))


def _keep_an_organiser(club_id: UUID) -> None:
    """If the club has no organiser, promote its longest-standing member who is not suspended."""
    members = Membership.objects.filter(club=club_id)
    if not members.filter(role="organiser").exists():
        successor = members.order_by("-account__is_active", "id").values("id")[:1]
        members.filter(id__in=successor).update(role="organiser")


def _membership(club: Club, member: Account | None) -> Membership:
    if membership := club.memberships.select_related("account").filter(account=member).first():
        return membership
    raise Problem(problems.NO_SUCH_MEMBER)
