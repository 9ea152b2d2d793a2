from django.conf import settings

from dobon_project.core.api.fields import (
    CaseInsensitiveChoiceField,
    StrictBooleanField,
    StrictCharField,
    StrictSerializer,
)

from .fields import EmailField, PasswordField, UsernameField


class SignUpInput(StrictSerializer):
    username = UsernameField()
    password = PasswordField()
    email = EmailField()
    bot = StrictBooleanField(
        default=False, help_text="A program plays this account. Opponents can see that."
    )


class LoginInput(StrictSerializer):
    username = StrictCharField(help_text="The username, or the account's id.")
    password = PasswordField(min_length=1)


class AccountInput(StrictSerializer):
    """A guest that sets `username` and `password` becomes a full account."""

    username = UsernameField(required=False)
    password = PasswordField(required=False)
    current_password = PasswordField(
        min_length=1, required=False, help_text="Needed to change a full account's password."
    )
    email = EmailField(help_text="Null removes it. A new one has to be verified afresh.")
    email_notifications = StrictBooleanField(required=False, help_text="Needs a verified address.")
    language = CaseInsensitiveChoiceField(
        dict(settings.LANGUAGES), required=False, help_text="Of mail."
    )

    def validate_email(self, email: str | None) -> str:
        return email or ""


class ResetRequestInput(StrictSerializer):
    email = EmailField(required=True, allow_null=False, allow_blank=False)


class ResetInput(StrictSerializer):
    code = StrictCharField(help_text="From the e-mail.")
    password = PasswordField()
