"""Making a club, and changing its name, settings and code."""

from uuid import UUID, uuid4, uuid5

import msgspec
from django.db import transaction

from accounts.models import Account
from dobon_project.core import timestamps
from games.invite_codes import new_code
from games.models import Club
from games.rules.match.setup import Setup
from games.services.lobby.admission import lock_seating
from games.services.store.idempotency import IdempotentRequest

from .locks import lock_as_organiser
from .members import add_member


@transaction.atomic
def create_club(
    *, account: Account, name: str, settings: Setup, idempotency: IdempotentRequest | None = None
) -> UUID:
    """Make a club with the account as its organiser, and return its id."""
    lock_seating(account.id)
    # The id follows from the key, so a repeat finds its club with nothing more stored.
    club_id = uuid5(account.id, idempotency.key) if idempotency else uuid4()
    if idempotency is None or idempotency.claim():
        club = Club.objects.create(
            id=club_id,
            name=name,
            invite_code=new_code(),
            settings=msgspec.to_builtins(settings),
            created_at=timestamps.now(),
        )
        add_member(club, account)
    return club_id


@transaction.atomic
def update_club(
    *, club_id: UUID, account: Account, name: str | None = None, settings: Setup | None = None
) -> None:
    club = lock_as_organiser(club_id, account)
    club.name = name or club.name
    club.settings = msgspec.to_builtins(settings) if settings else club.settings
    club.save()


@transaction.atomic
def renew_invite_code(*, club_id: UUID, account: Account) -> None:
    """Replace the code. Removed members do not know the new one, so they may be given it."""
    club = lock_as_organiser(club_id, account)
    club.invite_code, club.removed = new_code(), []
    club.save()
