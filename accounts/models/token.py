from uuid import uuid4

from django.db import models
from django.utils import timezone

from .account import Account


class Token(models.Model):
    """Only a hash is kept, so a copy of the database lets nobody in."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.id)
