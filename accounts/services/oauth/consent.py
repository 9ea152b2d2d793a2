"""A player's answer to an app's request, which comes by a redirect or as a user code."""

import re
from dataclasses import dataclass
from typing import cast

from authlib.oauth2 import OAuth2Error
from django.core.exceptions import TooManyFieldsSent
from django.db import transaction
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import rate_limits
from accounts.models import Account, App, DeviceCode, Token
from accounts.problems import BAD_AUTHORIZATION_REQUEST, TOO_MANY_CONNECTED_APPS
from accounts.services.auth.tokens import lock_account_of
from dobon_project.core.api.problems import FieldError, Problem, invalid
from dobon_project.core.api.text import normalize_text

from . import redirects
from .apps import connected_apps, find_app
from .code_grant import CodeGrant
from .server import SERVER, OAuthRequest


@dataclass(frozen=True)
class Question:
    """What an app asks for. A device's request has no `redirect_to`."""

    app: App
    scopes: list[str]
    redirect_to: str | None = None  # the redirect that carries the answer

    @property
    def site(self) -> str | None:
        return redirects.web_host(self.redirect_to) if self.redirect_to else None


def preview(*, request: str | None = None, user_code: str | None = None) -> Question:
    """Return the question, with the redirect that refuses it. Nothing is changed."""
    if request is not None:
        return _answer_request(_code_grant(request), None)
    code = _device_code(str(user_code), None)
    return Question(code.app, code.scopes)


@transaction.atomic
def answer(
    *, token: Token, approve: bool, request: str | None = None, user_code: str | None = None
) -> Question:
    """Record the answer of the token's account, and return the question with its redirect."""
    account = lock_account_of(token)
    if request is not None:
        grant = _code_grant(request)
        if approve:
            _check_can_connect(account, grant.client.app)
        grant.made_by = token.id
        return _answer_request(grant, account if approve else None)

    code = _device_code(str(user_code), account)
    if approve:
        _check_can_connect(account, code.app)
    # A player may answer twice, as from two tabs, but nobody else may once they have.
    unchanged = DeviceCode.objects.filter(digest=code.digest, account=code.account_id)
    if not unchanged.update(account=account, approved=approve, made_by=token.id):
        raise _bad_user_code()
    return Question(code.app, code.scopes)


def _code_grant(query: str) -> CodeGrant:
    """The query may come with the rest of its URL."""
    try:
        request = OAuthRequest(QueryDict(re.sub(r"^[^=]*\?", "", query)))
    except TooManyFieldsSent:
        raise Problem(
            BAD_AUTHORIZATION_REQUEST, error="invalid_request", redirect_to=None
        ) from None
    try:
        return cast(CodeGrant, SERVER.get_consent_grant(request))
    except OAuth2Error as error:
        redirect_to = SERVER.handle_error_response(request, error).get("Location")
        detail = f"{BAD_AUTHORIZATION_REQUEST.detail} {error.description}"
        raise Problem(
            BAD_AUTHORIZATION_REQUEST, detail, error=error.error, redirect_to=redirect_to
        ) from None


def _answer_request(grant: CodeGrant, approved_by: Account | None) -> Question:
    response = SERVER.create_authorization_response(grant.request, approved_by, grant)
    return Question(grant.client.app, str(grant.request.scope).split(), response["Location"])


def _device_code(typed: str, account: Account | None) -> DeviceCode:
    """Return the request that has this user code, unless another account has answered it."""
    letters = re.sub("[^A-Z0-9]", "", normalize_text(typed).upper())
    code = DeviceCode.objects.filter(user_code=letters, expires_at__gt=timezone.now()).first()
    app = code and code.account in (None, account) and find_app(code.app.client_id)
    if not (code and app):
        raise _bad_user_code()
    code.app = app
    return code


def _bad_user_code() -> Problem:
    return invalid(FieldError("user_code", "invalid", _("This code is wrong, used or expired.")))


def _check_can_connect(account: Account, app: App) -> None:
    """The lock keeps the app from being deleted before this consent is stored."""
    if not App.objects.select_for_update(no_key=True).filter(id=app.id):
        raise Problem(BAD_AUTHORIZATION_REQUEST, error="invalid_client", redirect_to=None)
    if rate_limits.CONNECTED_APPS.is_reached_by(connected_apps(account).exclude(id=app.id)):
        raise Problem(TOO_MANY_CONNECTED_APPS)
