"""Keyset pagination, whose signed cursor holds the sort key of the page's last row.

DRF's CursorPagination keys on one column and counts an offset through ties, which skips or repeats
rows on a leaderboard that changes between pages.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from django.core import signing
from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct, to_builtins
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from .fields import StrictCharField, StrictSerializer
from .limits import MAX_PAGE_SIZE
from .problems import FieldError, invalid

Item = TypeVar("Item")
Row = TypeVar("Row", bound=Model)


class Page(Struct, Generic[Item]):
    results: list[Item]
    next: str | None


class PageQuery(StrictSerializer):
    limit = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=50)
    cursor = StrictCharField(required=False, help_text="Only ever as found in a reply's `next`.")


class Cursors:
    """Writes and reads the cursors of one list. They are signed, so no other list accepts them."""

    def __init__(self, model: type[Model], order: Sequence[str]) -> None:
        self._signer = signing.Signer(salt=f"cursor:{model._meta.label}:{','.join(order)}")

    def url(self, request: Request, position: object) -> str:
        """Return the request's URL, with a cursor that holds `position`."""
        cursor = self._signer.sign_object(to_builtins(position), compress=True)
        return replace_query_param(request.build_absolute_uri(), "cursor", cursor)

    def read(self, cursor: str) -> Any:
        """Return the position that a cursor holds, as JSON's types."""
        try:
            return self._signer.unsign_object(cursor)
        except signing.BadSignature as error:
            detail = _("Not a cursor of this list. Follow a reply’s “next” as it is.")
            raise invalid(FieldError("cursor", "invalid", detail)) from error


def paginate(
    request: Request, query: Mapping[str, Any], rows: QuerySet[Row], order: Sequence[str]
) -> tuple[list[Row], str | None]:
    """Return one page of `rows` and the next page's URL.

    `order` must be a unique sort key. A row whose key changes between pages can be repeated or
    skipped, but no other row can.
    """
    cursors = Cursors(rows.model, order)
    if "cursor" in query:
        rows = rows.filter(rows_after(order, cursors.read(query["cursor"])))
    found = list(rows.order_by(*order)[: query["limit"] + 1])
    if len(found) <= query["limit"]:
        return found, None
    found.pop()
    return found, cursors.url(request, sort_key(found[-1], order))


def sort_key(row: Model, order: Sequence[str]) -> list[Any]:
    return [to_builtins(getattr(row, key.lstrip("-"))) for key in order]


def rows_after(order: Sequence[str], last: Sequence[Any]) -> Q:
    """Return the filter for the rows that sort after the key `last`."""
    later, tied = Q(), Q()
    for key, value in zip(order, last, strict=True):
        name = key.lstrip("-")
        later |= tied & Q(**{f"{name}__{'lt' if key.startswith('-') else 'gt'}": value})
        tied &= Q(**{name: value})
    # This bound is redundant, but without it PostgreSQL scans the index from its start.
    bound = f"{order[0].lstrip('-')}__{'lte' if order[0].startswith('-') else 'gte'}"
    return Q(**{bound: last[0]}) & later


def reversed_order(order: Sequence[str]) -> list[str]:
    return [key[1:] if key.startswith("-") else f"-{key}" for key in order]
