"""`/me/apps`: the apps that an account has registered, and their webhooks."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from accounts import rate_limits
from accounts.api.authentication import caller, token_of
from accounts.api.webhooks import (
    NewWebhook,
    WebhookInput,
    WebhookView,
    new_webhook_view,
    webhook_view,
)
from accounts.models import App, Webhook
from accounts.problems import NO_SUCH_APP, TOO_MANY_APPS
from accounts.services.auth.revocation import delete_apps
from accounts.services.auth.tokens import lock_account_of
from accounts.services.notifications.webhook_management import (
    delete_webhook,
    queue_test,
    set_app_webhook,
)
from accounts.services.oauth import redirects
from accounts.services.oauth.apps import create_app, lock_own_app, renew_secret
from dobon_project.core.api.compression import Secret
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.fields import (
    ListField,
    StrictBooleanField,
    StrictCharField,
    StrictSerializer,
)
from dobon_project.core.api.name_field import NameField
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.api.problems import Problem
from dobon_project.core.timestamps import Timestamp, timestamp


class RedirectUrisField(ListField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            child=StrictCharField(max_length=2000, validators=[_validate_redirect_uri]),
            max_length=10,
            help_text="https, http on loopback, or a scheme such as `com.example.app:`. An app "
            "that uses only the device grant needs none.",
            **kwargs,
        )

    def to_internal_value(self, data: Any) -> list[str]:
        return list(dict.fromkeys(super().to_internal_value(data)))


def _validate_redirect_uri(uri: str) -> None:
    if not redirects.is_allowed(uri):
        detail = _(
            "Must be https, http on 127.0.0.1, or a scheme such as com.example.app:, in ASCII and "
            "with no “#”, “*” or user name."
        )
        raise ValidationError(detail, "invalid")


class AppInput(StrictSerializer):
    name = NameField(help_text="Players see this when they are asked for their consent.")
    redirect_uris = RedirectUrisField(default=list)
    confidential = StrictBooleanField(
        default=False, help_text="Whether the app runs on a server, and so can keep a secret."
    )


class AppChangeInput(StrictSerializer):
    name = NameField(required=False)
    redirect_uris = RedirectUrisField(required=False)


class AppView(Struct):
    """An app as its owner sees it."""

    client_id: UUID
    name: str
    redirect_uris: list[str]
    confidential: bool
    created_at: Timestamp
    webhook: WebhookView | None


class NewApp(AppView):
    """An app and its `client_secret`, which is shown only this once. A public app has none."""

    client_secret: Secret | None


class AppPage(Page[AppView]):
    pass


class AppEndpoint(Endpoint):
    tag = "apps"


class AppListApi(AppEndpoint):
    @operation("list_apps", AppPage, "account", query=PageQuery)
    def get(self, request: Request) -> AppPage:
        """The apps that the caller has registered."""
        own = caller(request).apps.select_related("webhook")
        apps, next_page = paginate(request, self.query, own, ["created_at", "id"])
        return AppPage(list(map(app_view, apps)), next_page)

    @operation("create_app", NewApp, "account", status=201, body=AppInput, problems=[TOO_MANY_APPS])
    def post(self, request: Request) -> NewApp:
        """Registers an app, which can then ask any player for access through OAuth 2."""
        app, secret = create_app(token=token_of(request), **self.body)
        return NewApp(**asdict(app_view(app)), client_secret=secret)


class AppApi(AppEndpoint):
    @operation("get_app", AppView, "account")
    def get(self, request: Request, client_id: UUID) -> AppView:
        """One of the caller's apps."""
        if app := caller(request).apps.filter(id=client_id).first():
            return app_view(app)
        raise Problem(NO_SUCH_APP)

    @operation("update_app", AppView, "account", body=AppChangeInput)
    @transaction.atomic
    def patch(self, request: Request, client_id: UUID) -> AppView:
        """Changes the fields given. Its players stay connected."""
        app = lock_own_app(caller(request), client_id)
        app.name = self.body.get("name", app.name)
        app.redirect_uris = self.body.get("redirect_uris", app.redirect_uris)
        app.save()
        return app_view(app)

    @operation("delete_app", None, "account", status=204)
    def delete(self, request: Request, client_id: UUID) -> None:
        """Deletes the app, and disconnects all its players."""
        if not delete_apps(caller(request).apps.filter(id=client_id)):
            raise Problem(NO_SUCH_APP)


class AppSecretApi(AppEndpoint):
    @operation("renew_app_secret", NewApp, "account")
    @transaction.atomic
    def post(self, request: Request, client_id: UUID) -> NewApp:
        """Replaces a confidential app's secret. Its players stay connected."""
        app = lock_own_app(caller(request), client_id)
        if not app.secret_digest:
            raise Problem(NO_SUCH_APP, _("That app is not confidential, so it has no secret."))
        secret = renew_secret(app)
        return NewApp(**asdict(app_view(app)), client_secret=secret)


class AppWebhookApi(AppEndpoint):
    @operation("set_app_webhook", NewWebhook, "account", body=WebhookInput)
    @transaction.atomic
    def put(self, request: Request, client_id: UUID) -> NewWebhook:
        """Sets the one webhook that gets the notifications of all who grant the app `notify`.

        A change keeps its `secret`, and switches it on if failures have switched it off.
        """
        app = lock_own_app(lock_account_of(token_of(request)), client_id)
        return new_webhook_view(set_app_webhook(token=token_of(request), app=app, **self.body))

    @operation("delete_app_webhook", None, "account", status=204)
    def delete(self, request: Request, client_id: UUID) -> None:
        """Deletes the app's webhook, and whatever was still to be sent to it."""
        delete_webhook(_webhook_of(request, client_id))


class AppWebhookTestApi(AppEndpoint):
    @operation(
        "test_app_webhook", WebhookView, "account", status=202, rate=rate_limits.WEBHOOK_TEST
    )
    def post(self, request: Request, client_id: UUID) -> WebhookView:
        """Queues a message of type `test`. Its result will be the webhook's `last_attempt`."""
        return webhook_view(queue_test(_webhook_of(request, client_id)))


def app_view(app: App) -> AppView:
    return AppView(
        client_id=app.id,
        name=app.name,
        redirect_uris=app.redirect_uris,
        confidential=bool(app.secret_digest),
        created_at=timestamp(app.created_at),
        webhook=webhook_view(app.webhook) if hasattr(app, "webhook") else None,
    )


def _webhook_of(request: Request, client_id: UUID) -> QuerySet[Webhook]:
    return caller(request).webhooks.filter(app=client_id)
