"""The usernames that only the service and its operators may have."""

from functools import cache
from itertools import product
from typing import Final

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from .forms import folded, skeleton, words_of

_SERVICE: Final = ("dobon", "ドボン")
_STAFF: Final = (
    *("admin", "administrator", "moderator", "official", "operator", "staff", "support", "system"),
    *("管理者", "管理人", "運営", "運営事務局", "事務局", "公式"),
)
_GENERATED: Final = ("guest", "deleted", "ゲスト")  # the web app shows a guest's name in Japanese


def validate_not_reserved(name: str) -> None:
    """Refuse a name that passes for the service's staff, or for a name that it generates."""
    words = words_of(name) or [name]
    joined = "".join(words)
    if (
        _is_one_of(words[0], _GENERATED)
        or _is_one_of(joined, _SERVICE)
        or _is_one_of(joined.rstrip("0123456789"), _staff_names())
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
