"""Serializer fields for usernames, passwords, mailed codes and e-mail addresses.

The web app shows their errors to players, so DRF's messages about "this field" are replaced.
"""

from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import email_addresses, usernames
from accounts.models import Account
from dobon_project.core.api.fields import StrictCharField, require_string


class UsernameField(StrictCharField):
    default_error_messages = {"blank": gettext_lazy("Enter a username.")}

    def __init__(self, **kwargs: Any) -> None:
        help_text = (
            "Up to 30 letters of any script, digits, `_` or `-`, and the punctuation that stands "
            "inside names, such as `・`. It must not pass for another name."
        )
        super().__init__(help_text=help_text, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        name = usernames.displayed(require_string(data))
        try:
            usernames.validate_spelling(name)
            usernames.validate_not_reserved(name)
        except ValidationError:
            # The owner of a stored name may send it back. For anyone else it is taken.
            if not (name.isprintable() and Account.objects.filter(username=name).exists()):
                raise
        return name


class PasswordField(StrictCharField):
    default_error_messages = {
        "blank": gettext_lazy("Enter a password."),
        "min_length": gettext_lazy("A password needs at least {min_length} characters."),
        "max_length": gettext_lazy("A password can have at most {max_length} characters."),
    }

    def __init__(self, *, min_length: int = 8, **kwargs: Any) -> None:
        super().__init__(min_length=min_length, max_length=256, trim_whitespace=False, **kwargs)


class CodeField(StrictCharField):
    default_error_messages = {"blank": gettext_lazy("Enter the code from the e-mail.")}

    def __init__(self, *, help_text: str = "The code from the e-mail.", **kwargs: Any) -> None:
        super().__init__(help_text=help_text, **kwargs)


class EmailField(StrictCharField):
    default_error_messages = {
        "blank": gettext_lazy("Enter an e-mail address."),
        "max_length": gettext_lazy("That address is too long."),
    }

    def __init__(self, **kwargs: Any) -> None:
        kwargs = {"required": False, "allow_null": True, "allow_blank": True, **kwargs}
        super().__init__(
            max_length=email_addresses.MAX_LENGTH, validators=[_AddressValidator()], **kwargs
        )

    def to_internal_value(self, data: Any) -> str:
        return email_addresses.displayed(super().to_internal_value(data))


class _AddressValidator(EmailValidator):
    """Django's validator, applied to the form of the address that mail is sent to."""

    def __call__(self, value: str | None) -> None:
        address = value or ""
        try:
            super().__call__(email_addresses.for_smtp(address))
        except (ValueError, ValidationError):
            # As with a username, the owner of a stored address may send it back.
            if Account.objects.with_email(address).exists():
                return
            if address.rpartition("@")[0].isascii():
                detail = _("Enter an address such as name@example.com.")
            else:
                detail = _("Before the “@”, use only the letters A to Z, digits and symbols.")
            raise ValidationError(detail, self.code) from None
