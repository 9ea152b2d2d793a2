"""Invitations and matchmaking tickets: the ways in which players find a game."""

from typing import Self

from django.db import models

from accounts.models import Account

from .game import Game


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def unanswered(self) -> Self:
        """The invitations that still await an answer, to games that have not started."""
        return self.filter(accepted=False, closed="", game__status="waiting")


class Invitation(models.Model):
    """An invitation for one account to join a game.

    The row also gives that account access to a private game, so it is kept after it is accepted,
    and a player who comes by the game's link gets one too. A `closed` row gives no access.
    Withdrawing deletes the row. Each of these writes is part of a change to the game.
    """

    game = models.ForeignKey(Game, models.PROTECT, related_name="invitations", db_index=False)
    account = models.ForeignKey(Account, models.PROTECT, related_name="invitations")
    invited_by = models.ForeignKey(Account, models.PROTECT, related_name="+", db_index=False)
    accepted = models.BooleanField(default=False)
    # "declined" by the player, or "removed" if the host took their seat away. Otherwise blank.
    closed = models.CharField(max_length=8, blank=True, default="", db_default="")
    at = models.DateTimeField()

    objects = InvitationQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "account"], name="invited_once")]

    def __str__(self) -> str:
        return f"{self.account_id} to {self.game_id}"


class Ticket(models.Model):
    """An account's entry in the matchmaking queue.

    A changed request replaces the row with a new one, so a matchmaking pass that read the old
    request cannot act on it.
    """

    account = models.OneToOneField(Account, models.CASCADE)
    ruleset = models.CharField(max_length=16)
    pace = models.CharField(max_length=16)
    players = models.PositiveSmallIntegerField()
    ranked = models.BooleanField()
    pool = models.CharField(max_length=8)  # "people", "guests" or "bots"; pools never mix
    orders = models.JSONField()  # the standing orders to start the game with
    bots_after_seconds = models.PositiveIntegerField(null=True)  # null: never fill up with bots
    lapses_after_seconds = models.PositiveIntegerField(null=True)  # null: the pace's default
    break_ends = models.CharField(max_length=8, db_default="deadline")
    skill = models.FloatField()  # the account's OpenSkill mu when it entered the queue
    queued_at = models.DateTimeField()
    expires_at = models.DateTimeField()  # extended each time that the player polls
    game = models.ForeignKey(Game, models.CASCADE, null=True)  # set once the ticket is matched

    def __str__(self) -> str:
        return f"{self.account_id} for {self.ruleset}"


class LastQueued(models.Model):
    """When a guest last entered the queue. Clean-up needs this after the ticket has gone."""

    account = models.OneToOneField(Account, models.CASCADE, primary_key=True, related_name="+")
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.account_id} at {self.at}"
