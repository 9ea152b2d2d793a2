"""A guest that has not played for long is closed, as if it had deleted itself.

Its row stays, without a name, because logs, scores and other players' games refer to its id.
"""

from collections.abc import Iterator
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import Account
from accounts.services.locks import lock_accounts
from dobon_project import batches
from games.models import Move, Seat, Ticket

from .closing import delete_account
from .opening import hold_seats


def close_idle_guests(*, since: datetime) -> int:
    idle, closed = _idle_guests(since), 0
    for guest, _ in zip(_oldest_first(idle), batches.while_there_is_time(), strict=False):
        with transaction.atomic():
            # Looked at again under the locks: it may just have sat down, or signed up.
            hold_seats(guest.id)
            lock_accounts([guest.id])
            if idle.filter(id=guest.id).exists():
                delete_account(account=guest)
                closed += 1
    return closed


def _oldest_first(guests: QuerySet[Account]) -> Iterator[Account]:
    """Each batch goes on from the last, so that old guests who still play are passed only once."""
    rest = guests
    while batch := list(rest.order_by("created_at")[: batches.BATCH]):
        yield from batch
        rest = guests.filter(created_at__gte=batch[-1].created_at)


def _idle_guests(since: datetime) -> QuerySet[Account]:
    last_move = Move.objects.filter(game=OuterRef("game"), number=OuterRef("game__log_length"))
    in_use = Q(game__status__in=["waiting", "playing"]) | Exists(last_move.filter(at__gte=since))
    return Account.objects.filter(
        ~Exists(Seat.objects.filter(in_use, account=OuterRef("id"))),
        ~Exists(Ticket.objects.filter(account=OuterRef("id"), expires_at__gte=since)),
        guest=True,
        is_active=True,  # a suspended one is the operator's business
        created_at__lt=since,
    )
