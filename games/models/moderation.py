"""What a player can do about another: block them, and report them to the operator."""

from typing import Literal, Self, TypeAlias
from uuid import UUID, uuid4

from django.db import models

from accounts.models import Account

from .game import Game

ReportReason: TypeAlias = Literal["name", "harassment", "cheating", "stalling", "other"]


class BlockQuerySet(models.QuerySet["Block"]):
    def between(self, account: UUID, others: list[UUID]) -> Self:
        """The blocks, in either direction, between the account and any of the others."""
        return self.filter(
            models.Q(account=account, blocked__in=others)
            | models.Q(account__in=others, blocked=account)
        )


class Block(models.Model):
    """`account` has blocked `blocked`. It is written under both accounts' `lock_seating`."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Account, models.CASCADE, related_name="+")
    at = models.DateTimeField()

    objects = BlockQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "blocked"], name="blocked_once")]

    def __str__(self) -> str:
        return f"{self.account_id} blocks {self.blocked_id}"


class Report(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    reporter = models.ForeignKey(Account, models.PROTECT, related_name="reports")
    player = models.ForeignKey(Account, models.PROTECT, related_name="+")
    reason = models.CharField(max_length=16)
    text = models.TextField(blank=True)
    game = models.ForeignKey(Game, models.PROTECT, null=True, related_name="+", db_index=False)
    at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True)  # when an operator dealt with it

    class Meta:
        indexes = [
            models.Index(fields=["at"], condition=models.Q(closed_at=None), name="open_reports")
        ]

    def __str__(self) -> str:
        return f"the report on {self.player.username}"
