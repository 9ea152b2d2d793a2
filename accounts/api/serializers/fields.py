"""Serializer fields for usernames, passwords and e-mail addresses."""

from typing import Any

from django.core.validators import EmailValidator

from accounts.models.account import validate_username
from dobon_project.core.api.fields import StrictCharField, require_string
from dobon_project.core.api.text import normalize_text


class UsernameField(StrictCharField):
    def __init__(self, **kwargs: Any) -> None:
        help_text = "2 to 30 letters of any script, digits, `_` or `-`."
        super().__init__(help_text=help_text, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        name = normalize_text(require_string(data))
        validate_username(name)
        return name


class PasswordField(StrictCharField):
    def __init__(self, *, min_length: int = 8, **kwargs: Any) -> None:
        super().__init__(min_length=min_length, max_length=256, trim_whitespace=False, **kwargs)


class EmailField(StrictCharField):
    def __init__(self, **kwargs: Any) -> None:
        kwargs = {"required": False, "allow_null": True, "allow_blank": True, **kwargs}
        super().__init__(max_length=254, validators=[EmailValidator()], **kwargs)
