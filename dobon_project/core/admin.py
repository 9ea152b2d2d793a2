"""The base class of the admin's pages, which search and run actions but edit nothing."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Model, QuerySet
from django.http import HttpRequest

if TYPE_CHECKING:
    _Base = admin.ModelAdmin[Any]
else:
    _Base = admin.ModelAdmin


class ReadOnlyAdmin(_Base):
    show_full_result_count = False

    def search(self, rows: QuerySet[Any], text: str) -> QuerySet[Any]:
        """Return the rows that match the text typed in the search box."""
        raise NotImplementedError

    def log_action(self, request: HttpRequest, subject: Model, action: str) -> None:
        """Record an operator's action in the admin's history, and confirm it on the page."""
        # The entry stores the id, not the name, because a deleted account's name must be forgotten.
        LogEntry.objects.filter(id=self.log_change(request, subject, action).id).update(
            object_repr=str(subject.pk)
        )
        self.message_user(request, f"{action}: {subject}")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        text = search_term.replace("\0", "").strip()
        return self.search(queryset, text) if text else queryset, False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Allow only the listed filters: `?snapshot__icontains=` could reveal a hand."""
        listed = [getattr(each, "parameter_name", each) for each in self.list_filter]
        return lookup.removesuffix("__exact") in listed and "\0" not in value

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
