"""Stored notifications, and their types."""

from typing import Literal, TypeAlias

from django.db import models

from .account import Account

NotificationType: TypeAlias = Literal[
    "invited",
    "game_started",
    "game_ended",
    "your_move",
    "deadline_near",
    "round_ended",
    "marked_away",
    "invitation_declined",
    "removed_from_game",
    "others_resigned",
]


class Notification(models.Model):
    """Something that an account is told about a game.

    `number` counts 1, 2, 3 within the account. It is assigned under the account's lock, so that
    notifications commit in order and a reader who resumes after one number never skips another.
    """

    account = models.ForeignKey(Account, models.CASCADE, db_index=False)
    number = models.PositiveBigIntegerField()
    at = models.DateTimeField()
    type = models.CharField(max_length=32)
    game = models.UUIDField()
    # An encoded `Details`. It is null in the rows that releases before 0.6 stored.
    details = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "number"], name="notification_numbered_once")
        ]

    def __str__(self) -> str:
        return f"{self.type} in {self.game}"
