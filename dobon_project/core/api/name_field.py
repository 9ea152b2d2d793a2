"""The serializer field for a name that one player writes and others read."""

import re
import unicodedata
from typing import Any, Final

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.exceptions import ValidationError

from .fields import StrictCharField
from .limits import MAX_NAME_LENGTH
from .text import normalize

# Control characters, and those that would reverse the text around a name.
_FORBIDDEN: Final = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BLANK_LETTERS: Final = "\u115f\u1160\u2800\u3164\uffa0"  # these are drawn as spaces


class NameField(StrictCharField):
    """The name of a game, a club, a season or an app: one line of any text."""

    default_error_messages = {
        "blank": gettext_lazy("Enter a name."),
        "max_length": gettext_lazy("A name can have at most {max_length} characters."),
    }

    def __init__(self, *, optional: bool = False, **kwargs: Any) -> None:
        if optional:
            kwargs |= {"required": False, "allow_blank": True, "allow_null": True}
        super().__init__(max_length=MAX_NAME_LENGTH, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        name = normalize("NFC", " ".join(super().to_internal_value(data).split()))
        if forbidden := _FORBIDDEN.search(name):
            detail = _("A name cannot have the character U+%04X.") % ord(forbidden[0])
            raise ValidationError(detail, "invalid")
        if not any(map(_is_visible, name)):
            self.fail("blank")
        return name


def _is_visible(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNPS" and character not in _BLANK_LETTERS
