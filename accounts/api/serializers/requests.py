from django.conf import settings

from dobon_project.core.api.fields import Input, Switch, Text, Word

from .fields import Email, Password, Username


class SignUpInput(Input):
    username = Username()
    password = Password()
    email = Email()
    bot = Switch(default=False, help_text="A program plays this account. Opponents can see that.")


class LoginInput(Input):
    username = Text(help_text="The username, or the account's id.")
    password = Password(min_length=1)


class AccountInput(Input):
    """A guest that sets `username` and `password` becomes a full account."""

    username = Username(required=False)
    password = Password(required=False)
    current_password = Password(
        min_length=1, required=False, help_text="Needed to change a full account's password."
    )
    email = Email(help_text="Null removes it. A new one has to be verified afresh.")
    email_notifications = Switch(required=False, help_text="Needs a verified address.")
    language = Word(dict(settings.LANGUAGES), required=False, help_text="Of mail.")

    def validate_email(self, email: str | None) -> str:
        return email or ""


class ResetRequestInput(Input):
    email = Email(required=True, allow_null=False, allow_blank=False)


class ResetInput(Input):
    code = Text(help_text="From the e-mail.")
    password = Password()
