"""Entering, polling and leaving the matchmaking queue. `matchmaking` starts the games."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any, Final
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.ratings import Skill
from accounts.services.scores.standings import skills_of
from dobon_project.core import timestamps
from dobon_project.core.api.problems import FieldError, Problem, invalid
from games.models import LastQueued, Ticket
from games.problems import ALREADY_QUEUED
from games.rules.match.setup import BreakEnds, Pace
from games.rules.options import Ruleset
from games.services.store.idempotency import IdempotentRequest

from .admission import check_can_join, lock_seating

RANKED_SEATS: Final = 4
# How long a waiting ticket lasts after it was created or last polled, unless it asks for less.
TICKET_LIFETIME: Final = {"live": timedelta(seconds=30), "correspondence": timedelta(days=14)}


@transaction.atomic
def enter_queue(
    *,
    account: Account,
    ruleset: Ruleset,
    pace: Pace,
    players: int,
    ranked: bool | None,
    orders: Mapping[str, Any],
    bots_after_seconds: int | None,
    lapses_after_seconds: int | None,
    break_ends: BreakEnds,
    idempotency: IdempotentRequest | None = None,
) -> Ticket | None:
    """Create the account's ticket, in place of any earlier one.

    Raises a problem if an identical ticket is already waiting. If `ranked` is None, the ticket is
    ranked whenever it can be. A repeat of an accepted request is only a poll.
    """
    lock_seating(account.id)  # before the key, as when a game is created
    if idempotency and not idempotency.claim():
        return poll_ticket(account=account)
    pool = "bots" if account.bot else "guests" if account.guest else "people"
    can_rank = pool == "people" and players == RANKED_SEATS
    if ranked and not can_rank:
        detail = _("A ranked game needs four players, and a full account that is not a bot’s.")
        raise invalid(FieldError("ranked", "not_allowed", detail))
    check_can_join(account, pace)
    criteria = {
        "ruleset": ruleset,
        "pace": pace,
        "players": players,
        "ranked": can_rank if ranked is None else ranked,
        "pool": pool,
        "orders": dict(orders),
        "bots_after_seconds": bots_after_seconds,
        "lapses_after_seconds": lapses_after_seconds,
        "break_ends": break_ends,
    }
    earlier = _lock_active_ticket(account)
    if (
        earlier
        and not earlier.game_id
        and all(getattr(earlier, name) == value for name, value in criteria.items())
    ):
        raise Problem(ALREADY_QUEUED)
    Ticket.objects.filter(account=account).delete()
    now, skill = timestamps.now(), skills_of([account.id], ruleset).get(account.id, Skill())
    if account.guest:
        LastQueued(account=account, at=now).save()
    ticket = Ticket(account=account, skill=skill.mu, queued_at=now, **criteria)
    ticket.expires_at = now + _lifetime(ticket)
    ticket.save()
    return ticket


@transaction.atomic
def poll_ticket(*, account: Account) -> Ticket | None:
    """Return the account's ticket.

    Polling shows that the player is still there, so it extends a waiting ticket's life.
    """
    ticket = _lock_active_ticket(account)
    if ticket and not ticket.game_id:
        ticket.expires_at = timestamps.now() + _lifetime(ticket)
        ticket.save(update_fields=["expires_at"])
    return ticket


@transaction.atomic
def leave_queue(*, account: Account) -> Ticket | None:
    """Delete the account's waiting ticket.

    If the ticket has already been matched, it is kept and returned, as the player has a game to go
    to.
    """
    ticket = _lock_active_ticket(account)
    Ticket.objects.filter(account=account, game=None).delete()
    return ticket if ticket and ticket.game_id else None


def last_matched_game(account: Account) -> UUID | None:
    """The game that the account's latest request led to, even if it is over."""
    return Ticket.objects.filter(account=account).values_list("game", flat=True).first()


def withdraw_live_tickets(accounts: Sequence[UUID]) -> None:
    """Delete the accounts' requests for a live game. A program can play several at once."""
    locked = lock_waiting_tickets(accounts)
    if ids := [each.id for each in locked if each.pace == "live" and each.pool != "bots"]:
        Ticket.objects.filter(id__in=ids).delete()


def lock_waiting_tickets(accounts: Sequence[UUID]) -> list[Ticket]:
    """Keep the accounts from being matched until the transaction ends."""
    waiting = Ticket.objects.filter(account__in=accounts, game=None)
    return list(waiting.order_by("id").select_for_update())


def _lifetime(ticket: Ticket) -> timedelta:
    seconds = ticket.lapses_after_seconds
    return timedelta(seconds=seconds) if seconds else TICKET_LIFETIME[ticket.pace]


def _lock_active_ticket(account: Account) -> Ticket | None:
    """Lock and return the account's ticket. None if it has expired, or its game is over."""
    ticket = Ticket.objects.select_for_update().filter(account=account).first()
    if ticket and ticket.game:
        return ticket if ticket.game.status == "playing" else None
    return ticket if ticket and ticket.expires_at > timestamps.now() else None
