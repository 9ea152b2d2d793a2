"""Conditions on Seat rows."""

from typing import Final

from django.db.models import F, Q

IN_PLAY: Final = Q(game__status__in=["waiting", "playing"]) & ~Q(status="resigned")
WAITING_ON_SEAT: Final = Q(game__waiting_on__contains=[F("number")]) & ~Q(status="resigned")
