"""What is waiting to leave the service. A row commits with its cause, and a worker sends it."""

from typing import Literal, TypeAlias
from uuid import uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from .account import Account

LetterKind: TypeAlias = Literal["reset", "verify", "news"]


class Webhook(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="webhooks")
    url = models.CharField(max_length=2000)
    types = ArrayField(models.CharField(max_length=16))
    secret = models.CharField(max_length=64)  # not hashed: signing needs it
    active = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    busy_until = models.DateTimeField(null=True)  # a worker has it, or died with it
    failing_since = models.DateTimeField(null=True)
    last_attempt_at = models.DateTimeField(null=True)
    last_status = models.PositiveSmallIntegerField(null=True)
    last_error = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return str(self.id)


class Delivery(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    body = models.TextField()
    number = models.PositiveBigIntegerField(null=True)  # its notification's; null for a test
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.id)


class Letter(models.Model):
    account = models.ForeignKey(Account, models.CASCADE, db_index=False)
    kind = models.CharField(max_length=8)
    language = models.CharField(max_length=8, blank=True)  # blank for the account's own
    queued_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "kind"], name="one_letter_of_a_kind")
        ]

    def __str__(self) -> str:
        return f"{self.kind} to {self.account_id}"
