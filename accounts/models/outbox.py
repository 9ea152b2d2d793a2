"""Webhooks, and the outbox of webhook deliveries and e-mails that are waiting to be sent.

An outbox row is committed with the change that caused it, and a worker sends it later.
"""

from typing import Literal, TypeAlias
from uuid import uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from .account import Account
from .oauth import App, Grant

# A password-reset code, an address-verification code, or the e-mail about games.
LetterKind: TypeAlias = Literal["reset", "verify", "news"]


class Webhook(models.Model):
    """A URL to which an account's notifications of the given `types` are posted.

    An `app`'s webhook gets those of every account that grants the app `notify`, and its `account`
    is the app's owner.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    account = models.ForeignKey(Account, models.CASCADE, related_name="webhooks")
    app = models.OneToOneField(App, models.CASCADE, null=True, related_name="webhook")
    # What set it: one of the account's own tokens, or an app's grant, with which it ends.
    made_by = models.UUIDField(null=True, db_index=True)
    grant = models.ForeignKey(Grant, models.CASCADE, null=True, related_name="webhooks")
    url = models.CharField(max_length=2000)
    types = ArrayField(models.CharField(max_length=32))
    secret = models.CharField(max_length=64)  # not hashed: signing needs it
    active = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    # Set while a worker is delivering. It expires, in case that worker dies.
    busy_until = models.DateTimeField(null=True)
    # Set when the receiver asks for fewer requests. No notification is due before then.
    paused_until = models.DateTimeField(null=True)
    failing_since = models.DateTimeField(null=True)
    last_attempt_at = models.DateTimeField(null=True)
    last_status = models.PositiveSmallIntegerField(null=True)
    last_error = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return str(self.id)


class Delivery(models.Model):
    """A message that is queued for a webhook.

    The row is deleted once the message has been delivered or given up on. `number` is that of the
    notification, or null for a test message.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    recipient = models.UUIDField(null=True)  # the notified account; null before version 0.8
    body = models.TextField()
    number = models.PositiveBigIntegerField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.id)


class Letter(models.Model):
    """A queued e-mail. An account has at most one of each `kind` that has not been tried yet.

    The row holds no text, because the message is built when it is sent. It is deleted once the
    message has been sent or given up on.
    """

    account = models.ForeignKey(Account, models.CASCADE)
    kind = models.CharField(max_length=8)
    language = models.CharField(max_length=8, blank=True)  # blank to use the account's language
    queued_at = models.DateTimeField()
    # In an e-mail about games, the `number` of the first notification that it covers.
    first_number = models.PositiveBigIntegerField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0, db_default=0)  # counted as each begins
    # The attempts that the server put off or left unconfirmed. An outage adds none.
    failures = models.PositiveSmallIntegerField(default=0, db_default=0)
    due_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["account", "kind"],
                condition=models.Q(attempts=0),
                name="one_untried_letter_of_a_kind",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} to {self.account_id}"
