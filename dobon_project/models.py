"""State that the processes share. Only `StoredReply` is logged, so a crash empties the others."""

from uuid import uuid4

from django.db import models


class Allowance(models.Model):
    """One client's bucket for one rate limit, stored as the time when it will be full again."""

    key = models.TextField(primary_key=True)
    full_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key


class Lease(models.Model):
    """One open stream. Its process renews it, so that a dead process's streams stop counting."""

    # The id is not a sequence: a crash would restart one while processes still held its numbers.
    id = models.UUIDField(primary_key=True, default=uuid4)
    holder = models.TextField(db_index=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.holder


class StoredReply(models.Model):
    """The encrypted reply to a POST that had an `Idempotency-Key`, committed with its effects."""

    id = models.CharField(max_length=64, primary_key=True)
    status = models.PositiveSmallIntegerField()
    body = models.BinaryField()
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.id


class Report(models.Model):
    """One process's latest Prometheus metrics."""

    process = models.TextField(primary_key=True)
    role = models.TextField()
    at = models.DateTimeField()
    families = models.JSONField()

    def __str__(self) -> str:
        return self.process
