"""Consent: what an app asks for, the player's answer, and the apps that are connected."""

from typing import TYPE_CHECKING, Any, cast, get_args
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.request import Request

from accounts import rate_limits
from accounts.api.authentication import caller, token_of
from accounts.models import App
from accounts.problems import BAD_AUTHORIZATION_REQUEST, NOT_CONNECTED, TOO_MANY_CONNECTED_APPS
from accounts.services.auth.revocation import end_consents
from accounts.services.oauth.apps import app_id_of, connected_apps
from dobon_project.core.api.compression import Secret
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import (
    StrictBooleanField,
    StrictCharField,
    StrictSerializer,
    field_error,
)
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.api.problems import Problem
from dobon_project.core.api.scopes import AppScope
from dobon_project.core.timestamps import Timestamp, timestamp

from .apps import AppEndpoint

if TYPE_CHECKING:
    from accounts.services.oauth.consent import Question


class AuthorizationInput(StrictSerializer):
    """An app's request. Send one of the two fields that name it."""

    user_code = StrictCharField(
        required=False,
        max_length=100,
        help_text="The code that a device shows, in any case, with or without its hyphen.",
    )
    request = StrictCharField(
        required=False,
        allow_blank=True,
        max_length=8000,
        help_text="The query string that the app sent to `/oauth/authorize`.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("user_code" in attrs) == ("request" in attrs):
            code = "not_allowed" if "user_code" in attrs else "required"
            raise field_error("user_code", code, _("Send either “user_code” or “request”."))
        return attrs


class AuthorizationAnswerInput(AuthorizationInput):
    approve = StrictBooleanField(default=True)


class AppOwner(Struct):
    id: UUID
    username: str


class PublicApp(Struct):
    """An app as a player sees it. Anyone can choose any `name`, so show its `owner` too. That is
    null for the server's own app, `dobon-bot`."""

    client_id: str
    name: str
    owner: AppOwner | None


class AuthorizationRequest(Struct):
    """What an app asks for. `site` is the web site that will get the answer, if one will.

    Send the browser to `redirect_to`, unless it is null, as it is for a device's code."""

    app: PublicApp
    scopes: list[AppScope]
    site: str | None
    redirect_to: Secret | None


class ConnectedApp(Struct):
    app: PublicApp
    scopes: list[AppScope]
    connected_at: Timestamp


class ConnectedAppPage(Page[ConnectedApp]):
    pass


class AuthorizationPreviewApi(AppEndpoint):
    @operation(
        "preview_authorization",
        AuthorizationRequest,
        None,
        body=AuthorizationInput,
        public=True,
        rate=rate_limits.CONSENT,
        problems=[BAD_AUTHORIZATION_REQUEST],
    )
    def post(self, request: Request) -> AuthorizationRequest:
        """Shows what an app asks for, and changes nothing. Here `redirect_to` carries a refusal."""
        from accounts.services.oauth import consent

        return _request_view(consent.preview(**self.body))


class AuthorizationListApi(AppEndpoint):
    @operation("list_authorizations", ConnectedAppPage, "account", query=PageQuery)
    def get(self, request: Request) -> ConnectedAppPage:
        """The apps that are connected to the caller's account."""
        apps, next_page = paginate(request, self.query, connected_apps(caller(request)), ["id"])
        return ConnectedAppPage(list(map(connected_app_view, apps)), next_page)

    @operation(
        "answer_authorization",
        AuthorizationRequest,
        "account",
        body=AuthorizationAnswerInput,
        rate=rate_limits.CONSENT,
        problems=[BAD_AUTHORIZATION_REQUEST, TOO_MANY_CONNECTED_APPS],
    )
    def post(self, request: Request) -> AuthorizationRequest:
        """Approves or refuses an app's request. The app is connected once it fetches its tokens."""
        from accounts.services.oauth import consent

        return _request_view(consent.answer(token=token_of(request), **self.body))


class AuthorizationApi(AppEndpoint):
    @operation("disconnect_app", None, "account", status=204)
    def delete(self, request: Request, client_id: str) -> None:
        """Disconnects an app, which ends its tokens, streams, webhooks and devices."""
        app_id = app_id_of(client_id)
        if not (app_id and end_consents(account=caller(request), app=app_id)):
            raise Problem(NOT_CONNECTED)


def connected_app_view(app: Any) -> ConnectedApp:
    """`app` is a row of `connected_apps`."""
    scopes = [each for each in get_args(AppScope) if any(each in one for one in app.granted_scopes)]
    return ConnectedApp(_public_app(app), scopes, timestamp(app.connected_at))


def _request_view(question: "Question") -> AuthorizationRequest:
    scopes = cast(list[AppScope], question.scopes)
    return AuthorizationRequest(
        _public_app(question.app), scopes, question.site, question.redirect_to
    )


def _public_app(app: App) -> PublicApp:
    owner = AppOwner(app.owner.id, app.owner.username) if app.owner else None
    return PublicApp(app.client_id, app.name, owner)
