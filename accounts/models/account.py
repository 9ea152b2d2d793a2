"""The user model."""

from typing import Any
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Upper
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import usernames


def validate_username(name: str) -> None:
    if not usernames.is_username(name):
        raise ValidationError(_("Must be 2 to 30 letters, digits, “_” or “-”."), "invalid")


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(folded_username=usernames.folded(username or ""))

    def create_superuser(self, username: str, password: str | None = None) -> "Account":
        return self.create(username=username, password=make_password(password), is_staff=True)


class Account(AbstractBaseUser):
    """A user: a person, a guest with no password, or someone's program (`bot`).

    A deleted account keeps its row, without its name, so that other players' games stay complete.

    `notified` is the `number` of the account's latest notification, or 0 if it has had none.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    username = models.CharField(
        max_length=usernames.MAX_LENGTH, unique=True, validators=[validate_username]
    )
    folded_username = models.TextField(unique=True, editable=False)  # see `usernames.folded`
    email = models.EmailField(blank=True)
    email_verified = models.BooleanField(default=False)
    email_notifications = models.BooleanField(default=False)
    language = models.CharField(max_length=8, default="en")  # for e-mail
    guest = models.BooleanField(default=False)
    bot = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)  # neither suspended nor deleted
    is_staff = models.BooleanField(default=False)
    deleted_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    notified = models.PositiveBigIntegerField(default=0)

    objects = AccountManager()

    USERNAME_FIELD = "username"

    class Meta:
        indexes = [
            models.Index(Upper("email"), name="accounts_by_email"),
            models.Index(
                fields=["created_at"], condition=models.Q(guest=True, is_active=True), name="guests"
            ),
        ]

    def save(self, **kwargs: Any) -> None:
        self.folded_username = usernames.folded(self.username)
        super().save(**kwargs)

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_active and self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_active and self.is_staff
