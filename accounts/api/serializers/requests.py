from typing import Any

from django.conf import settings
from django.core.validators import EmailValidator

from accounts.models.account import validate_username
from dobon_project.core.api.fields import Input, Switch, Text, Word, require_text
from dobon_project.core.api.text import plain


class Username(Text):
    def __init__(self, **kwargs: Any) -> None:
        help_text = "2 to 30 letters of any script, digits, `_` or `-`."
        super().__init__(help_text=help_text, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        name = plain(require_text(data))
        validate_username(name)
        return name


class Password(Text):
    def __init__(self, *, min_length: int = 8, **kwargs: Any) -> None:
        super().__init__(min_length=min_length, max_length=256, trim_whitespace=False, **kwargs)


class Email(Text):
    def __init__(self, **kwargs: Any) -> None:
        kwargs = {"required": False, "allow_null": True, "allow_blank": True, **kwargs}
        super().__init__(max_length=254, validators=[EmailValidator()], **kwargs)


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
