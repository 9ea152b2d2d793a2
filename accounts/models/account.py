"""The user model."""

from typing import Any, Literal, TypeAlias
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from accounts import email_addresses, usernames

# Who may invite an account. A `known` account has played a game with it, or shares a club with it.
InvitationsFrom: TypeAlias = Literal["anyone", "known"]


def validate_username(name: str) -> None:
    """Check the name given to `createsuperuser`. An operator may take a reserved one."""
    usernames.validate_spelling(usernames.displayed(name))


def turn_types() -> list[str]:
    return ["your_move", "deadline_near"]


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(folded_username=usernames.folded(username or ""))

    def with_email(self, address: str) -> models.QuerySet["Account"]:
        folded = email_addresses.folded(address)
        return self.filter(folded_email=folded) if folded.isprintable() else self.none()

    def create_superuser(self, username: str, password: str | None = None) -> "Account":
        username = usernames.displayed(username)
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
    folded_username = models.TextField(unique=True, editable=False)
    # This is not unique, because stored names may look alike.
    username_skeleton = models.TextField(db_default="", editable=False)
    # The folded name that an operator has reset. Nobody may take it, and it still logs in.
    barred_username = models.TextField(db_default="", default="", editable=False)
    email = models.EmailField(blank=True)
    folded_email = models.TextField(db_default="", editable=False)
    email_verified = models.BooleanField(default=False)
    email_notifications = models.BooleanField(default=False)
    # The types of notification that e-mail carries, while `email_notifications` is on.
    email_types = ArrayField(
        models.CharField(max_length=32),
        default=turn_types,
        db_default=turn_types(),
    )
    language = models.CharField(max_length=8, default="en")  # for e-mail, and notifications' text
    invitations_from = models.CharField(max_length=8, default="anyone", db_default="anyone")
    guest = models.BooleanField(default=False)
    bot = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)  # neither suspended nor deleted
    is_staff = models.BooleanField(default=False)
    deleted_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    notified = models.PositiveBigIntegerField(default=0)
    # By pace, the standing orders that the account has chosen. The games app reads and writes them.
    default_orders = models.JSONField(default=dict, db_default=models.Value({}, models.JSONField()))

    objects = AccountManager()

    USERNAME_FIELD = "username"

    class Meta:
        indexes = [
            models.Index(fields=["username_skeleton"], name="accounts_by_skeleton"),
            models.Index(fields=["barred_username"], name="accounts_by_barred_name"),
            models.Index(fields=["folded_email"], name="accounts_by_folded_email"),
            models.Index(
                fields=["created_at"], condition=models.Q(guest=True, is_active=True), name="guests"
            ),
        ]

    def save(self, **kwargs: Any) -> None:
        self.folded_username = usernames.folded(self.username)
        self.username_skeleton = usernames.skeleton(self.username)
        self.folded_email = email_addresses.folded(self.email)
        super().save(**kwargs)

    def has_perm(self, perm: str, obj: object = None) -> bool:
        return self.is_active and self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_active and self.is_staff
