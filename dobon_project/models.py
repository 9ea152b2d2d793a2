"""Counters that the processes share. Their tables are unlogged: a crash only resets them."""

from uuid import uuid4

from django.db import models


class Allowance(models.Model):
    """How much of a rate limit one client has used, as the time when all of it will be back."""

    key = models.TextField(primary_key=True)
    full_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key


class Lease(models.Model):
    """An open stream. Its process renews it, so that a dead process's streams stop counting."""

    # Not from a sequence, which a crash would restart under the processes that hold its numbers.
    id = models.UUIDField(primary_key=True, default=uuid4)
    holder = models.TextField(db_index=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.holder


class Report(models.Model):
    """One process's metrics, as it last reported them."""

    process = models.TextField(primary_key=True)
    role = models.TextField()
    at = models.DateTimeField()
    families = models.JSONField()

    def __str__(self) -> str:
        return self.process
