"""The stored `Idempotency-Key` headers of accepted requests."""

from django.db import models
from django.utils import timezone

from accounts.models import Account

from .game import Game


class IdempotencyKey(models.Model):
    """The key of an accepted request, committed in the same transaction as its effects."""

    account = models.ForeignKey(Account, models.CASCADE, db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)  # a hash of the request's target and body
    game = models.ForeignKey(Game, models.CASCADE, null=True, db_index=False)  # null for the queue
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "key"], name="key_used_once")]

    def __str__(self) -> str:
        return self.key
