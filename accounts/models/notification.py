from typing import Literal, TypeAlias

from django.db import models

from .account import Account

NotificationType: TypeAlias = Literal[
    "invited", "game_started", "game_ended", "your_move", "deadline_near"
]


class Notification(models.Model):
    """`number` is given under the account's lock, so a reader never skips a late commit."""

    account = models.ForeignKey(Account, models.CASCADE, db_index=False)
    number = models.PositiveBigIntegerField()
    at = models.DateTimeField()
    type = models.CharField(max_length=16)
    game = models.UUIDField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "number"], name="notification_numbered_once")
        ]

    def __str__(self) -> str:
        return f"{self.type} in {self.game}"
