"""Signing in with an OpenID Connect provider."""

from django.db import models
from django.utils import timezone

from .account import Account


class Identity(models.Model):
    """A provider's user, who can log in to `account`. No name or e-mail address is stored.

    The provider is known by its issuer, so that the operator can rename it.
    """

    account = models.ForeignKey(Account, models.CASCADE, related_name="identities", db_index=False)
    issuer = models.TextField()
    subject = models.CharField(max_length=255)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="identity_has_one_account"),
            models.UniqueConstraint(fields=["account", "issuer"], name="one_identity_an_issuer"),
        ]

    def __str__(self) -> str:
        return f"{self.issuer} of {self.account_id}"


class SignInAttempt(models.Model):
    """A sign-in that has been started. It is deleted when used, so an ID token works only once."""

    digest = models.CharField(max_length=64, primary_key=True)
    issuer = models.TextField()
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"attempt at {self.issuer}"
