"""Who may take a seat, and who may invite whom.

The checks run under `lock_seating`, in the transaction that saves the game. Whatever could change
their answer, such as a block or a member's removal, takes that lock too.
"""

from typing import Final
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.services.locks import check_active
from dobon_project.core import timestamps
from dobon_project.core.api.problems import Problem
from dobon_project.core.db import prepared
from dobon_project.core.db.locks import advisory_xact_lock
from games import problems, rate_limits
from games.models import Block, Game
from games.rules.match.setup import Pace
from games.selectors.clubs import is_member
from games.selectors.lobby.players import know_each_other, no_such_player

# The conditions are those of `SeatQuerySet.in_play` and `VacationQuerySet.current`.
_MAY_JOIN: Final = """
SELECT is_active, (
    SELECT count(*) FROM games_seat seat JOIN games_game game ON game.id = game_id
    WHERE account_id = $1 AND game.status IN ('waiting', 'playing') AND seat.status <> 'resigned'
), EXISTS (SELECT FROM games_vacation WHERE account_id = $1 AND ends_at > $2)
FROM accounts_account WHERE id = $1
"""


def lock_seating(*account_ids: UUID) -> None:
    """Keep the accounts from taking another seat, or being deleted, until the transaction ends.

    Take these locks in one call, and before any other, so that two transactions cannot deadlock.
    """
    # This is not the account's row lock, which must be taken together with the other players'.
    for account_id in sorted(account_ids):
        advisory_xact_lock(f"seats:{account_id}")


def check_can_join(account: Account, pace: Pace) -> None:
    """Raise a problem unless the account may take a seat in one more game of this pace.

    This calls `lock_seating`, so the answer holds until the caller's transaction ends.
    """
    lock_seating(account.id)
    ((is_active, open_games, on_vacation),) = prepared.run(_MAY_JOIN, account.id, timestamps.now())
    most = rate_limits.OPEN_GAMES.most
    if not is_active:
        check_active(Account.objects.get(id=account.id))  # says whether suspended or deleted
    if most is not None and open_games >= most:
        raise Problem(problems.TOO_MANY_GAMES)
    if pace == "correspondence" and on_vacation:
        raise Problem(problems.ON_VACATION)


def check_admitted(account: Account, game: Game) -> None:
    """Raise a problem if the game's club, or a block, keeps the account from this table."""
    if game.club_id and not is_member(game.club_id, account.id):
        raise Problem(problems.NOT_ADMITTED)
    if blockers := blockers_at(account, game):
        raise Problem(problems.BLOCKED_PLAYER if account.id in blockers else problems.NOT_ADMITTED)


def blockers_at(account: Account, game: Game) -> set[UUID]:
    """Who made each block between the account and the table's players. It may be the account."""
    players = [seat.account for seat in game.match.seats if seat.account]
    return set(Block.objects.between(account.id, players).values_list("account", flat=True))


def check_can_organise(account: Account, game: Game) -> None:
    """Raise a problem unless the account may open this club table without taking a seat."""
    lock_seating(account.id)
    if not account.memberships.filter(club=game.club_id, role="organiser").exists():
        raise Problem(problems.NOT_ORGANISER)
    waiting = Game.objects.filter(club=game.club_id, status="waiting", organiser=account)
    if rate_limits.OPEN_GAMES.is_reached_by(waiting):
        raise Problem(problems.TOO_MANY_GAMES)


def check_can_invite(inviter: Account, invitee: Account, game: Game) -> None:
    current = Account.objects.get(id=invitee.id)
    if not current.is_active:
        raise no_such_player()
    if game.club_id and not is_member(game.club_id, invitee.id):
        detail = _("%s is not a member of the club.") % invitee.username
        raise Problem(problems.NOT_A_MEMBER, detail)
    blockers = Block.objects.between(inviter.id, [invitee.id]).values_list("account", flat=True)
    if blockers and inviter.id in blockers:
        detail = _("You have blocked %s. Unblock them first.") % invitee.username
        raise Problem(problems.BLOCKED_PLAYER, detail)
    if blockers or (current.invitations_from == "known" and not know_each_other(inviter, invitee)):
        detail = _("%s is not taking invitations at the moment.") % invitee.username
        raise Problem(problems.CANNOT_INVITE, detail)
