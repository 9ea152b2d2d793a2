"""Questions that several services ask of an account's seats and vacations."""

from typing import Final

from django.db.models import F, Q

from accounts.models import Account
from games.models import Vacation

from . import clock

IN_PLAY: Final = Q(game__status__in=["waiting", "playing"]) & ~Q(status="resigned")
WAITING_ON_SEAT: Final = Q(game__waiting_on__contains=[F("number")]) & ~Q(status="resigned")


def current_vacation(account: Account) -> Vacation | None:
    return account.vacations.filter(ends_at__gt=clock.now()).first()
