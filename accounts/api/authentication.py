"""DRF authentication classes, and functions that give a request's token and account."""

from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.models import Account, Token
from accounts.services.auth.token_cache import TokenIsValid, cached_token
from accounts.services.auth.tokens import find_token, redeem_stream_ticket
from accounts.services.locks import check_active
from dobon_project.core.api.problems import INVALID_TOKEN, UNAUTHENTICATED, Problem


class BearerAuthentication(BaseAuthentication):
    """Authenticates by the `Authorization: Bearer` header.

    A bad token is refused even on a public route, so that its sender is not silently treated as an
    anonymous watcher.
    """

    def authenticate(self, request: Request) -> tuple[Account, Token] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        scheme, _space, secret = header.strip().partition(" ")
        if scheme.lower() != "bearer":
            raise Problem(UNAUTHENTICATED)
        if token := self._find(request, secret.strip()):
            return _authenticated(token)
        raise Problem(INVALID_TOKEN)

    def _find(self, request: Request, secret: str) -> Token | None:
        view = request.parser_context["view"]
        if not getattr(view, "checks_on_commit", False):
            return find_token(secret)
        if token := cached_token(secret):
            view.access.append(TokenIsValid(token))
        return token


class StreamTicketAuthentication(BaseAuthentication):
    """Authenticates by `?ticket=`. Use it only for streams, as a ticket must allow no writes."""

    def authenticate(self, request: Request) -> tuple[Account, Token] | None:
        ticket = request.query_params.get("ticket")
        if ticket is None:
            return None
        if token := redeem_stream_ticket(ticket):
            return _authenticated(token)
        raise Problem(INVALID_TOKEN, _("The ticket is unknown or expired. Ask for a new one."))


def _authenticated(token: Token) -> tuple[Account, Token]:
    check_active(token.account)
    return token.account, token


def token_of(request: Request) -> Token:
    """Return the request's token. The request must be authenticated."""
    assert isinstance(request.auth, Token)
    return request.auth


def caller(request: Request) -> Account:
    """Return the account that made the request. The request must be authenticated."""
    return token_of(request).account


def caller_if_any(request: Request) -> Account | None:
    return caller(request) if request.auth else None
