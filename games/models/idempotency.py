from django.db import models
from django.utils import timezone

from accounts.models import Account

from .game import Game


class IdempotencyKey(models.Model):
    """Proof that a request was accepted, committed together with what it did."""

    account = models.ForeignKey(Account, models.CASCADE, db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "key"], name="key_used_once")]

    def __str__(self) -> str:
        return self.key
