"""API tokens and stream tickets."""

from uuid import uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from dobon_project.core.api.scopes import LOGIN_SCOPES

from .account import Account
from .oauth import Grant


def all_scopes() -> list[str]:
    """Return a login's scopes, which allow everything."""
    return list(LOGIN_SCOPES)


class Token(models.Model):
    """A bearer token. Only its hash is stored, so a copy of the database lets nobody in."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=100, blank=True)  # blank for a login's token
    scopes = ArrayField(models.CharField(max_length=16), default=all_scopes)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True)
    grant = models.ForeignKey(Grant, models.CASCADE, null=True, related_name="tokens")  # an app's
    made_by = models.UUIDField(null=True, db_index=True)  # the token that created this one

    class Meta:
        indexes = [
            models.Index(
                fields=["expires_at"],
                condition=models.Q(expires_at__isnull=False),
                name="tokens_by_expiry",
            )
        ]

    def __str__(self) -> str:
        return str(self.id)

    def lasting_credential(self, secret: str) -> str:
        """Return what stays the same between a request and its retry. An app's secret may not."""
        return str(self.grant_id or secret)


class StreamTicket(models.Model):
    """A short-lived substitute for a token in a stream's URL, since URLs end up in logs."""

    digest = models.CharField(max_length=64, primary_key=True)
    token = models.ForeignKey(Token, models.CASCADE)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"ticket of {self.token_id}"
