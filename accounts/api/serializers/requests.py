"""Serializers for the request bodies of sign-up, login, account changes and password reset."""

from typing import get_args

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts.models import InvitationsFrom, NotificationType
from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    ListField,
    StrictBooleanField,
    StrictCharField,
    StrictSerializer,
)

from .fields import CodeField, EmailField, PasswordField, UsernameField


class SignUpInput(StrictSerializer):
    username = UsernameField()
    password = PasswordField()
    email = EmailField()
    bot = StrictBooleanField(
        default=False, help_text="Whether a program plays this account. Opponents can see this."
    )


class LoginInput(StrictSerializer):
    username = StrictCharField(
        help_text="The username, the verified e-mail address, or the id.",
        error_messages={"blank": _("Enter a username.")},
    )
    password = PasswordField(min_length=1)


class AccountInput(StrictSerializer):
    """The fields to change. A guest that sets `username` and `password` becomes a full account."""

    username = UsernameField(required=False)
    password = PasswordField(required=False)
    current_password = PasswordField(
        min_length=1, required=False, help_text="Needed to change a password."
    )
    email = EmailField(help_text="Null removes the address. A new address has to be verified.")
    email_notifications = StrictBooleanField(
        required=False, help_text="Turning this on needs a verified e-mail address."
    )
    email_types = ListField(
        child=CaseInsensitiveChoiceField(get_args(NotificationType)),
        required=False,
        help_text="The types of notification that e-mail carries.",
    )
    language = CaseInsensitiveChoiceField(
        dict(settings.LANGUAGES),
        required=False,
        help_text="The language of the account's e-mails, and of its notifications' text.",
    )
    invitations_from = CaseInsensitiveChoiceField(
        get_args(InvitationsFrom),
        required=False,
        help_text="`known` allows only those who have played with the account, or share a club.",
    )

    def validate_email(self, email: str | None) -> str:
        return email or ""


class ResetRequestInput(StrictSerializer):
    email = EmailField(required=True, allow_null=False, allow_blank=False)


class ResetInput(StrictSerializer):
    code = CodeField()
    password = PasswordField()
