"""Apps that other people write, and what players have allowed them through OAuth 2."""

from typing import Final
from uuid import UUID, uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from dobon_project.core.api.limits import MAX_NAME_LENGTH

from .account import Account

# Every server has the app with which `dobon bot` signs in. It has no owner.
BOT_CLIENT_ID: Final = "dobon-bot"
BOT_APP_ID: Final = UUID(int=1)


class App(models.Model):
    """An OAuth client. A confidential one has a secret, of which only the hash is stored."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    owner = models.ForeignKey(Account, models.CASCADE, null=True, related_name="apps")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    redirect_uris = ArrayField(models.TextField(), default=list)
    secret_digest = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def client_id(self) -> str:
        return BOT_CLIENT_ID if self.id == BOT_APP_ID else str(self.id)


class Consent(models.Model):
    """The scopes that an account allows an app. `made_by` is the token that gave the consent."""

    app = models.ForeignKey(App, models.CASCADE)
    account = models.ForeignKey(Account, models.CASCADE)
    scopes = ArrayField(models.CharField(max_length=16))
    made_by = models.UUIDField(null=True, db_index=True)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        abstract = True


class AuthorizationCode(Consent):
    """A consent that the app has yet to exchange for a grant."""

    digest = models.CharField(max_length=64, primary_key=True)
    redirect_uri = models.TextField(blank=True)  # blank if the request named none
    code_challenge = models.TextField()

    def __str__(self) -> str:
        return f"code for {self.app_id}"


class DeviceCode(Consent):
    """A request of the device grant. `account` and `approved` are null until someone answers."""

    digest = models.CharField(max_length=64, primary_key=True)
    user_code = models.CharField(max_length=8, unique=True)
    account = models.ForeignKey(Account, models.CASCADE, null=True)  # type: ignore[assignment]
    approved = models.BooleanField(null=True)
    polled_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"device code for {self.app_id}"


class Grant(Consent):
    """One login of an app to an account. Each refresh replaces its tokens, and extends its life.

    All its refresh tokens begin with the same secret, their *family*. So an old one is recognised
    without being stored.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    code_digest = models.CharField(max_length=64, unique=True)  # to recognise a reused code
    family_digest = models.CharField(max_length=64, unique=True)
    refresh_digest = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_related_name = "grants"

    def __str__(self) -> str:
        return str(self.id)
