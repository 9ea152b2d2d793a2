from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.models import Account, Token
from accounts.services.tokens import find_token
from dobon_project.api.problems import UNAUTHENTICATED, Problem


class BearerAuthentication(BaseAuthentication):
    """A bad token is refused even on a public route: it must not pass for a watcher."""

    def authenticate(self, request: Request) -> tuple[Account, Token] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        scheme, _space, secret = header.strip().partition(" ")
        if scheme.lower() != "bearer":
            raise Problem(UNAUTHENTICATED)
        if token := find_token(secret.strip()):
            return token.account, token
        raise Problem(UNAUTHENTICATED, _("The token is unknown, expired or revoked."))


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def token_of(request: Request) -> Token:
    """For a route that is not public."""
    assert isinstance(request.auth, Token)
    return request.auth


def caller(request: Request) -> Account:
    return token_of(request).account


def caller_if_any(request: Request) -> Account | None:
    return caller(request) if request.auth else None
