"""The admin's pages for accounts and apps, and its rate-limited login."""

from contextlib import suppress
from uuid import UUID

from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from dobon_project.core.admin import ReadOnlyAdmin
from dobon_project.core.api.exception_handlers import problem_response
from dobon_project.core.api.problems import Problem

from . import usernames
from .models import Account, App
from .services.auth.accounts import reset_username
from .services.auth.login_limits import consume_login_limits
from .services.auth.revocation import delete_apps
from .services.auth.suspension import set_suspended

admin.site.site_header = admin.site.site_title = "Dobon"
admin.site.unregister(Group)  # groups are unused: every staff account has every permission


@admin.register(Account)
class AccountAdmin(ReadOnlyAdmin):
    list_display = ("username", "id", "guest", "bot", "is_active", "created_at")
    list_filter = ("is_active", "guest", "bot")
    fields = (*list_display, "email", "email_verified", "deleted_at", "games")
    search_fields = ("username",)
    search_help_text = "The start of a username, an e-mail address or an id."
    ordering = ("-created_at",)
    actions = ("suspend", "reinstate", "reset_name")

    def search(self, rows: QuerySet[Account], text: str) -> QuerySet[Account]:
        with suppress(ValueError):
            return rows.filter(id=UUID(text))
        by_name = rows.filter(folded_username__startswith=usernames.folded(text))
        return by_name | (rows & Account.objects.with_email(text))

    def games(self, account: Account) -> str:
        return format_html(
            '<a href="{}?q={}">List</a>', reverse("admin:games_game_changelist"), account.id
        )

    @admin.action(description="Suspend the selected accounts")
    def suspend(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        self._set_suspended(
            request, accounts.exclude(id=str(request.user.pk)), "Suspended", suspended=True
        )

    @admin.action(description="Reinstate the selected accounts")
    def reinstate(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        self._set_suspended(request, accounts, "Reinstated", suspended=False)

    @admin.action(description="Reset the selected accounts' names")
    def reset_name(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        for account in accounts:
            if reset_username(account_id=account.id):
                self.log_action(request, account, "Reset the name")

    def _set_suspended(
        self, request: HttpRequest, accounts: QuerySet[Account], action: str, *, suspended: bool
    ) -> None:
        for account in accounts:
            if set_suspended(account_id=account.id, suspended=suspended):
                self.log_action(request, account, action)


@admin.register(App)
class AppAdmin(ReadOnlyAdmin):
    list_display = ("name", "id", "owner", "created_at")
    list_select_related = ("owner",)
    fields = (*list_display, "redirect_uris")
    search_fields = ("name",)
    search_help_text = "Part of a name, or a client id."
    ordering = ("-created_at",)
    actions = ("delete",)

    def search(self, rows: QuerySet[App], text: str) -> QuerySet[App]:
        with suppress(ValueError):
            return rows.filter(id=UUID(text))
        return rows.filter(name__icontains=text)

    @admin.action(description="Delete the selected apps, and disconnect their players")
    def delete(self, request: HttpRequest, apps: QuerySet[App]) -> None:
        for app in apps:
            delete_apps(App.objects.filter(id=app.id))
            self.log_action(request, app, "Deleted")


def admin_login(request: HttpRequest) -> HttpResponse:
    """Django's admin login view, under the same rate limits as the API's login."""
    if request.method == "POST":
        try:
            consume_login_limits(request, request.POST.get("username", ""))
        except Problem as problem:
            return problem_response(problem)
    return admin.site.login(request)
