"""The usernames that only the service and its operators may have."""

from functools import cache
from itertools import product
from string import digits, hexdigits
from typing import Final

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from .forms import folded, skeleton, words_of

_SERVICE: Final = ("dobon", "ドボン")
_STAFF: Final = (
    *("admin", "administrator", "moderator", "official", "operator", "staff", "support", "system"),
    *("管理者", "管理人", "運営", "運営事務局", "事務局", "公式"),
)
_GENERATED: Final = ("guest", "deleted", "ゲスト")
# The web app shows these in place of a name. It adds a tag to the first three, as in ボット2.
_TAGGED_LABELS: Final = ("ゲスト", "ボット", "席")
_LABELS: Final = ("you", "あなた")


def validate_not_reserved(name: str) -> None:
    """Refuse a name that passes for the service's staff, or for a name that it generates."""
    words = words_of(name) or [name]
    joined = "".join(words)
    if (
        _is_one_of(words[0], _GENERATED)
        or _is_one_of(joined, _SERVICE + _LABELS)
        or _is_one_of(joined.rstrip(hexdigits), _TAGGED_LABELS)
        or _is_one_of(joined.rstrip(digits), _staff_names())
    ):
        raise ValidationError(_("That name is reserved for the service."), "reserved")


@cache
def _staff_names() -> tuple[str, ...]:
    pairs = (*product(("", *_SERVICE), _STAFF), *product(_STAFF, _SERVICE))
    titles = tuple(map("".join, pairs))
    return (*titles, *map("".join, product((*titles, *_SERVICE), ("team", "チーム"))))


def _is_one_of(name: str, words: tuple[str, ...]) -> bool:
    return folded(name) in words or skeleton(name) in _skeletons(words)


@cache
def _skeletons(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(skeleton(form) for word in words for form in (word, word.upper()))
