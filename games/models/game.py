"""A game and its seats."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Final, Self, cast
from uuid import UUID, uuid4

import msgspec
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import F, Q

from accounts.models import Account
from dobon_project.core.api.limits import MAX_NAME_LENGTH
from games.rules.match.actions import Entry
from games.rules.match.clock import awaits_plan, due_at, prompt_due_at, reminder_at
from games.rules.match.replay import replay
from games.rules.match.setup import Setup
from games.rules.match.snapshot import (
    SNAPSHOT_VERSION,
    from_snapshot,
    to_snapshot,
    upgrade_snapshot,
)
from games.rules.match.state import Match
from games.rules.moves import Move
from games.rules.projection.types import GameMetadata, Player, Visibility

from .clubs import Club

# The `Game` columns that are written whenever its log grows.
MUTABLE_FIELDS: Final = (
    *("snapshot", "snapshot_version", "log_length", "status", "waiting_on", "deadline", "due_at"),
    *("alarmed_at", "remind_at", "plan_by", "plan", "held_for", "season"),
)

# The condition of `SeatQuerySet.awaiting_move`, for use in annotations too.
AWAITING_MOVE: Final = Q(game__waiting_on__contains=[F("number")]) & ~Q(status="resigned")


def _partial_index(name: str, *fields: str, **where: Any) -> models.Index:
    return models.Index(fields=fields, condition=Q(**where), name=name)


class Game(models.Model):
    """A game's fixed setup, and a cache of the state that its log has reached.

    The log is `moves`, and `match` is the current state as the rules see it. Requests and timer
    tasks change a game through `games.services.store.change`.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    # A `Setup`. It spells out every rule, so that a later change to a preset cannot alter the game.
    setup = models.JSONField()
    ruleset = models.CharField(max_length=16)
    pace = models.CharField(max_length=16)
    visibility = models.CharField(max_length=16)
    ranked = models.BooleanField(default=False)
    creator = models.ForeignKey(
        Account, models.PROTECT, null=True, related_name="+", db_index=False
    )
    rematch_of = models.ForeignKey(
        "self", models.PROTECT, null=True, related_name="rematches", db_index=False
    )
    created_at = models.DateTimeField()
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, default="", db_default="")
    club = models.ForeignKey(Club, models.PROTECT, null=True, related_name="games", db_index=False)
    season = models.PositiveIntegerField(null=True)  # the club's, when the game started
    # The club's organiser who opened the table without a seat, until they leave the club.
    organiser = models.ForeignKey(
        Account, models.PROTECT, null=True, related_name="+", db_index=False
    )
    # The invited accounts for which a seat is held. On this row, a hold conflicts with any join.
    held_for = ArrayField(models.UUIDField(), default=list, db_default=[])

    # This group is a cache, which can be rebuilt from the log.
    snapshot = models.JSONField(default=dict)  # the `Match`, encoded
    snapshot_version = models.PositiveSmallIntegerField()
    log_length = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=16)
    waiting_on = ArrayField(models.PositiveSmallIntegerField())  # seat numbers
    deadline = models.DateTimeField(null=True)  # the open prompt's, if its clock is running
    # When the game next moves by itself: at the deadline, on a bot's turn, at the end of a
    # vacation, or when it has waited for players so long that it is abandoned.
    due_at = models.DateTimeField(null=True)

    # This group is the working state of `games.services.timers`.
    # When a sweep last queued a timer task for `due_at`. Null if none is queued.
    alarmed_at = models.DateTimeField(null=True)
    # When to send the `deadline_near` notification. Null once it has been sent.
    remind_at = models.DateTimeField(null=True)
    # When a `hard` bot must move. Null once a sweep has queued the task that computes its move.
    plan_by = models.DateTimeField(null=True)
    # The move that the `hard` bot has computed, until it is played. It is as secret as a hand.
    plan = models.JSONField(null=True)

    # These are not columns. `games.services.store` sets them when it reads or saves the row.
    prefetched_players: dict[UUID, Player] = {}  # by account id
    row_version: str | None = None  # changes whenever the row is updated

    class Meta:
        indexes = [
            _partial_index("games_by_due_time", "due_at", due_at__isnull=False),
            # Accounts' streams poll these each second, and must not read the correspondence games.
            _partial_index("open_live_games", "due_at", pace="live", due_at__isnull=False),
            _partial_index("games_by_reminder", "remind_at", remind_at__isnull=False),
            _partial_index("games_to_plan", "plan_by", plan_by__isnull=False),
            _partial_index("rematches", "rematch_of", rematch_of__isnull=False),
            _partial_index("club_games", "club", "-created_at", "id", club__isnull=False),
            _partial_index(
                "club_games_by_status", "club", "status", "-created_at", "id", club__isnull=False
            ),
            _partial_index("lobby", "-created_at", "id", visibility="public"),
            _partial_index("lobby_by_creator", "creator", "-created_at", "id", visibility="public"),
            _partial_index("lobby_by_status", "status", "-created_at", "id", visibility="public"),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @cached_property
    def match(self) -> Match:
        """The current state: decoded from the snapshot, or replayed if that cannot be read."""
        snapshot = upgrade_snapshot(self.snapshot, self.snapshot_version)
        if snapshot is None:
            return replay(self.read_setup(), self.log(self.log_length))
        return from_snapshot(self.read_setup(), snapshot)

    def get_visibility(self) -> Visibility:
        return cast(Visibility, self.visibility)

    @property
    def host_id(self) -> UUID | None:
        """The creator while they have a seat, or the organiser who opened the table without one."""
        return self.creator_id if self.match.seat_of(self.creator_id) else self.organiser_id

    def metadata(self, players: dict[UUID, Player]) -> GameMetadata:
        return GameMetadata(
            id=self.id,
            visibility=self.get_visibility(),
            ranked=self.ranked,
            players=players,
            name=self.name or None,
            club=self.club_id,
            host=self.host_id,
            held_seats=len(self.held_for),
        )

    def read_plan(self) -> Move | None:
        return msgspec.convert(self.plan, Move) if self.plan else None

    def read_setup(self) -> Setup:
        return msgspec.convert(self.setup, Setup)

    def log(self, length: int | None = None) -> Iterator[Entry]:
        """The log's entries in order: the first `length`, or all of them."""
        return (move.entry for move in self.moves.order_by("number")[:length])

    def after(self, match: Match, new_entries: int, columns: Mapping[str, object]) -> Self:
        """Return an unsaved copy, whose log has reached `match` and which has these `columns`."""
        game = object.__new__(type(self))  # `copy` would go through a model's slow pickling
        vars(game).update(vars(self))
        game.log_length += new_entries
        game.update_from_match(match)
        vars(game).update(columns)
        return game

    def update_from_match(self, match: Match) -> list[str]:
        """Set the fields that are derived from `match`, without saving, and return their names.

        A new due time, deadline or prompt also resets the timers' fields that depend on it.
        """
        fields = derived_fields(match)
        if fields["due_at"] != self.due_at:
            fields["alarmed_at"] = None
        if (match.deadline, match.prompt_id) != (self.deadline, self.snapshot.get("prompt_id")):
            fields["remind_at"] = reminder_at(match)
            fields["plan_by"] = prompt_due_at(match) if awaits_plan(match) else None
            fields["plan"] = None
        for name, value in fields.items():
            setattr(self, name, value)
        self.match = match
        return list(fields)


class SeatQuerySet(models.QuerySet["Seat"]):
    def in_play(self) -> Self:
        """Seats that have not resigned, in games that are not over."""
        return self.filter(game__status__in=["waiting", "playing"]).exclude(status="resigned")

    def awaiting_move(self) -> Self:
        """Seats that their game's open prompt is waiting on, unless they have resigned."""
        return self.filter(AWAITING_MOVE)


class Seat(models.Model):
    """A taken seat, derived from the log. These rows are how an account's games are found."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="seats")
    bot_level = models.CharField(max_length=16, blank=True)
    status = models.CharField(max_length=16)
    score = models.IntegerField()

    objects = SeatQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="seat_taken_once"),
            models.UniqueConstraint(fields=["game", "account"], name="one_seat_per_account"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of {self.game_id}"


def derived_fields(match: Match) -> dict[str, Any]:
    """The values of the `Game` fields that depend on `match` alone."""
    return {
        "snapshot": to_snapshot(match),
        "snapshot_version": SNAPSHOT_VERSION,
        "status": match.status,
        "waiting_on": list(match.waiting_on),
        "deadline": match.deadline,
        "due_at": due_at(match),
    }
