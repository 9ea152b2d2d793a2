"""Turning waiting tickets into games. `games.pairing` decides who plays whom."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import permutations
from typing import Final, cast
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from msgspec.structs import replace

from dobon_project.core import timestamps
from games import models
from games.models import Block, Ticket
from games.pairing import QueueEntry, form_tables
from games.rules.match.actions import SeatBot, Sit
from games.rules.match.seats import STAND_IN
from games.rules.match.setup import Pace, Setup, default_setup
from games.rules.options import Ruleset
from games.services.store.save import save_draft

from .create import new_game
from .seats import sit_action

# The most ranked games in 24 hours that the same two accounts are matched into.
RANKED_MEETINGS_A_DAY: Final = 3
# Strangers should not wait a friend's full minute for someone who has walked off.
LIVE_READY_BREAK_SECONDS: Final = 20


def run_matchmaking() -> None:
    """Delete expired tickets, group the others into tables, and start a game for each table.

    The grouping takes no locks. Any number of passes may run at once, because `_start_game` locks
    and rechecks each table's tickets.
    """
    now = timestamps.now()
    Ticket.objects.filter(game=None, expires_at__lte=now).delete()
    queues = defaultdict(list)
    for ticket in Ticket.objects.filter(game=None, account__is_active=True).order_by("id"):
        queues[ticket.ruleset, ticket.pace, ticket.players, ticket.pool].append(ticket)
    for tickets in queues.values():
        _pair_queue(tickets, now)


def _pair_queue(tickets: Sequence[Ticket], now: datetime) -> None:
    """Start as many games as possible from tickets that all ask for the same kind of game."""
    first, by_account = tickets[0], {ticket.account_id: ticket for ticket in tickets}
    # Meetings are counted after the tickets were read, so no game from an earlier ticket is missed.
    meetings = _ranked_meetings([each.account_id for each in tickets if each.ranked], now)
    blocks = set(_blocks_among(tickets).values_list("account", "blocked"))

    def may_meet(one: UUID, other: UUID, ranked: bool) -> bool:
        met_enough = ranked and meetings[one, other] >= RANKED_MEETINGS_A_DAY
        return not (met_enough or (one, other) in blocks or (other, one) in blocks)

    for table in form_tables(
        [_queue_entry(ticket, now) for ticket in tickets],
        seats=first.players,
        pace=cast(Pace, first.pace),
        may_meet=may_meet,
    ):
        _start_game([by_account[entry.account] for entry in table.entries], ranked=table.ranked)


def _queue_entry(ticket: Ticket, now: datetime) -> QueueEntry:
    seconds = ticket.bots_after_seconds
    bots_after = None if seconds is None else timedelta(seconds=seconds)
    waited = now - ticket.queued_at
    return QueueEntry(ticket.account_id, ticket.skill, waited, ticket.ranked, bots_after)


def _blocks_among(tickets: Sequence[Ticket]) -> QuerySet[Block]:
    accounts = [ticket.account_id for ticket in tickets]
    return Block.objects.filter(account__in=accounts, blocked__in=accounts)


def _ranked_meetings(accounts: Sequence[UUID], now: datetime) -> Counter[tuple[UUID, ...]]:
    """How many ranked games each ordered pair of the accounts has shared in the last 24 hours."""
    recent_seats = models.Seat.objects.filter(
        game__ranked=True, game__created_at__gt=now - timedelta(days=1)
    )
    accounts_by_game = defaultdict(list)
    for game, account in recent_seats.filter(account__in=accounts).values_list("game", "account"):
        accounts_by_game[game].append(account)
    return Counter(pair for seated in accounts_by_game.values() for pair in permutations(seated, 2))


@transaction.atomic
def _start_game(tickets: Sequence[Ticket], *, ranked: bool) -> None:
    """Start a game for the tickets, in random seats, with bots in any seats left over."""
    unmatched = Ticket.objects.filter(id__in=[ticket.id for ticket in tickets], game=None)
    if len(unmatched.select_for_update(skip_locked=True)) < len(tickets):
        # A ticket was withdrawn, or another transaction has it. The rest wait for the next pass.
        return
    if _blocks_among(tickets).exists():  # one was made since the tickets were grouped
        return
    setup = _setup_for(tickets)
    seats = secrets.SystemRandom().sample(range(setup.players), setup.players)
    seating: list[Sit | SeatBot] = [
        sit_action(setup, seats.pop(), ticket.account, ticket.orders) for ticket in tickets
    ]
    seating += [SeatBot(seat, STAND_IN) for seat in seats]
    draft = new_game(setup, visibility="public", ranked=ranked)
    for action in seating:
        draft.referee.act(action)
    unmatched.update(game=draft.game.id)
    save_draft(draft)


def _setup_for(tickets: Sequence[Ticket]) -> Setup:
    """Breaks wait for `ready` only if all asked for that, as a client may not know the move."""
    first = tickets[0]
    criteria = cast(Ruleset, first.ruleset), cast(Pace, first.pace), first.players
    if any(ticket.break_ends != "ready" for ticket in tickets):
        return default_setup(*criteria)
    setup = default_setup(*criteria, "ready")
    return replace(setup, break_seconds=LIVE_READY_BREAK_SECONDS) if first.pace == "live" else setup
