"""Registering and finding apps, and listing those that an account has connected."""

import secrets
from collections.abc import Sequence
from uuid import UUID

from django.contrib.postgres.aggregates import JSONBAgg
from django.db import transaction
from django.db.models import Min, QuerySet
from django.utils import timezone

from accounts import rate_limits
from accounts.models import Account, App, Token
from accounts.models.oauth import BOT_APP_ID, BOT_CLIENT_ID
from accounts.problems import NO_SUCH_APP, TOO_MANY_APPS
from accounts.services.auth.tokens import lock_account_of, token_digest
from dobon_project.core.api.problems import Problem


@transaction.atomic
def create_app(
    *, token: Token, name: str, redirect_uris: Sequence[str], confidential: bool
) -> tuple[App, str | None]:
    """Register an app, and return it with its secret if it is confidential."""
    owner = lock_account_of(token)
    if rate_limits.APPS.is_reached_by(owner.apps.all()):
        raise Problem(TOO_MANY_APPS)
    app = owner.apps.create(name=name, redirect_uris=redirect_uris)
    return app, renew_secret(app) if confidential else None


def lock_own_app(owner: Account, app_id: UUID) -> App:
    if app := owner.apps.select_for_update(no_key=True).filter(id=app_id).first():
        return app
    raise Problem(NO_SUCH_APP)


def renew_secret(app: App) -> str:
    secret = f"dobon_secret_{secrets.token_urlsafe(32)}"
    app.secret_digest = token_digest(secret)
    app.save(update_fields=["secret_digest"])
    return secret


def app_id_of(client_id: str) -> UUID | None:
    try:
        return BOT_APP_ID if client_id == BOT_CLIENT_ID else UUID(client_id)
    except ValueError:
        return None


def find_app(client_id: str) -> App | None:
    """Return the app, unless its owner is suspended."""
    if client_id == BOT_CLIENT_ID:
        return App.objects.get_or_create({"name": "dobon bot"}, id=BOT_APP_ID)[0]
    usable = App.objects.filter(owner__is_active=True).select_related("owner")
    return usable.filter(id=app_id).first() if (app_id := app_id_of(client_id)) else None


def connected_apps(account: Account) -> QuerySet[App]:
    """Return the apps that have a grant, with `connected_at` and each grant's `granted_scopes`."""
    apps = App.objects.filter(grants__account=account, grants__expires_at__gt=timezone.now())
    return apps.select_related("owner").annotate(
        connected_at=Min("grants__created_at"), granted_scopes=JSONBAgg("grants__scopes")
    )
