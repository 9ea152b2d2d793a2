"""Vacations from correspondence games: 30 days in a calendar year, taken only on request."""

from datetime import UTC, datetime, timedelta
from typing import Final

from django.db import OperationalError, transaction
from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.services.locks import lock_account
from dobon_project.core import timestamps
from dobon_project.core.api.problems import Problem
from games.broken_games import skip_broken_game
from games.models import Ticket, Vacation
from games.problems import NOT_ON_VACATION, ON_VACATION, VACATION_OVERDRAWN
from games.selectors.vacations import vacation_end
from games.services.lobby.admission import lock_seating
from games.services.store.change import change_game
from games.services.store.draft import Draft
from games.services.store.idempotency import IdempotentRequest

DAYS_A_YEAR: Final = 30


def balance(account: Account) -> timedelta:
    """The vacation time left in this calendar year (UTC). Only time already taken is deducted."""
    now = timestamps.now()
    new_year = datetime(now.year, 1, 1, tzinfo=UTC)
    vacations = account.vacations.filter(ends_at__gt=new_year)
    taken = (min(v.ends_at, now) - max(v.started_at, new_year) for v in vacations)
    return timedelta(days=DAYS_A_YEAR) - sum(taken, timedelta())


def in_days(time_left: timedelta) -> float:
    """A balance as it is shown: rounded down to a tenth of a day, so that it can all be taken."""
    return time_left // timedelta(days=0.1) / 10


def start_vacation(
    *, account: Account, days: int | None, idempotency: IdempotentRequest | None = None
) -> None:
    """Start a vacation of `days` days, or of the whole balance if `days` is None.

    This also withdraws the account's waiting ticket for a correspondence game.
    """
    with transaction.atomic():
        lock_seating(account.id)
        if idempotency and not idempotency.claim():
            return
        if account.vacations.current():
            raise Problem(ON_VACATION)
        now, remaining = timestamps.now(), balance(account)
        length = timedelta(days=days) if days else remaining
        if not timedelta() < length <= remaining:
            detail = _("You have %.1f days of vacation left this year.") % in_days(remaining)
            raise Problem(VACATION_OVERDRAWN, detail)
        Ticket.objects.filter(account=account, pace="correspondence", game=None).delete()
        # The account may just have been deleted. Matchmaking too locks tickets before accounts.
        lock_account(account.id)
        vacation = account.vacations.create(started_at=now, ends_at=now + length)
    _apply_to_games(vacation)


def end_vacation(*, account: Account) -> None:
    with transaction.atomic():
        lock_seating(account.id)
        vacation = account.vacations.current()
        if vacation is None:
            raise Problem(NOT_ON_VACATION)
        vacation.ends_at, vacation.untold = timestamps.now(), True
        vacation.save()
    _apply_to_games(vacation)


def apply_pending_vacations() -> None:
    """Apply to its games each vacation whose request was interrupted before it had done so."""
    for vacation in Vacation.objects.filter(untold=True).select_related("account"):
        _apply_to_games(vacation)


def _apply_to_games(vacation: Vacation) -> None:
    """Bring each of the account's correspondence games into line with its current vacation.

    A game stores when the vacation ends, so its own timer task brings the player back then.
    """
    account = vacation.account

    def follow_vacation(draft: Draft) -> None:
        match = draft.referee.match
        until, seat = vacation_end(account, match), match.seat_of(account.id)
        if match.outcome or match.closing or not seat:
            return
        if seat.vacation_until != until and not seat.played_by_bot:
            draft.referee.set_presence(seat.number, until)
        # Saving even with no action makes a racing start, end or return read the vacation again.
        draft.always_save = True

    seats = account.seats.in_play().filter(game__pace="correspondence")
    try_again = False
    for game_id in seats.values_list("game", flat=True):
        with skip_broken_game(game_id):
            try:
                change_game(game_id, follow_vacation)
            except (OperationalError, Problem):  # the game is locked or busy, rather than broken
                try_again = True
                raise
    Vacation.objects.filter(id=vacation.id, ends_at=vacation.ends_at).update(untold=try_again)
