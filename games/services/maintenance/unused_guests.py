"""Deleting old guest accounts that were never used, just as if their owners had done so.

A guest with a game, a club or a setting of its own is kept, because its token is the owner's
only way back to them. A deleted guest keeps its row, without a name, as a log may refer to its id.
"""

from collections.abc import Iterator
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import Account, App, Grant, Token, Webhook
from accounts.services.locks import lock_accounts
from dobon_project.core.db import batch_delete
from games import models
from games.models import Block, LastQueued, Membership, Ticket
from games.services.lobby.admission import lock_seating

from .delete_account import delete_account


def delete_unused_guests(*, created_before: datetime) -> int:
    """Delete unused guests, oldest first, until the time budget runs out. Return how many."""
    unused, deleted = _unused_guests(created_before), 0
    for guest, _ in zip(_oldest_first(unused), batch_delete.time_budget(), strict=False):
        with transaction.atomic():
            # Check again under the locks: the guest may just have taken a seat, or signed up.
            lock_seating(guest.id)
            lock_accounts([guest.id])
            if unused.filter(id=guest.id).exists():
                delete_account(account=guest)
                deleted += 1
    return deleted


def _oldest_first(guests: QuerySet[Account]) -> Iterator[Account]:
    """Yield the guests in batches, oldest first.

    Each query starts where the last one ended, so the old guests that are kept are scanned only
    once.
    """
    remaining = guests
    while batch := list(remaining.order_by("created_at")[: batch_delete.BATCH_SIZE]):
        yield from batch
        remaining = guests.filter(created_at__gte=batch[-1].created_at)


def _unused_guests(created_before: datetime) -> QuerySet[Account]:
    of_account = Q(account=OuterRef("id"))
    return Account.objects.filter(
        ~Exists(models.Seat.objects.filter(of_account)),
        ~Exists(Ticket.objects.filter(of_account, expires_at__gte=created_before)),
        ~Exists(LastQueued.objects.filter(of_account, at__gte=created_before)),
        ~Exists(Membership.objects.filter(of_account)),
        ~Exists(Block.objects.filter(of_account)),
        ~Exists(Webhook.objects.filter(of_account)),
        ~Exists(Grant.objects.filter(of_account)),
        ~Exists(App.objects.filter(owner=OuterRef("id"))),
        ~Exists(Token.objects.filter(of_account).exclude(name="")),
        guest=True,
        email="",
        is_active=True,  # a suspended guest is left for the operator to deal with
        created_at__lt=created_before,
    )
