"""Serializer fields for usernames, passwords and e-mail addresses."""

from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator
from django.utils.translation import gettext as _

from accounts import email_addresses, usernames
from accounts.models import Account
from dobon_project.core.api.fields import StrictCharField, require_string


class UsernameField(StrictCharField):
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
    def __init__(self, *, min_length: int = 8, **kwargs: Any) -> None:
        super().__init__(min_length=min_length, max_length=256, trim_whitespace=False, **kwargs)


class EmailField(StrictCharField):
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
            is_ascii = address.rpartition("@")[0].isascii()
            detail = self.message if is_ascii else _("The part before “@” must be in ASCII.")
            raise ValidationError(detail, self.code) from None
