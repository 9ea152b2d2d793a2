"""Rotating refresh tokens (RFC 9700), and revoking tokens (RFC 7009)."""

from dataclasses import dataclass
from typing import Any

from authlib.oauth2 import rfc6749, rfc7009
from django.utils import timezone

from accounts.models import Account, Grant, Token
from accounts.services.auth.revocation import end_grants
from accounts.services.auth.tokens import token_digest

from . import causes
from .client import AUTH_METHODS, Client
from .grants import grant_of_family, is_whole, store_tokens


@dataclass
class _GrantToken(rfc6749.TokenMixin):
    grant: Grant

    def check_client(self, client: Client) -> bool:
        return self.grant.app_id == client.app.id

    def get_scope(self) -> str:
        return " ".join(self.grant.scopes)


class RefreshGrant(rfc6749.RefreshTokenGrant[Client, Account, _GrantToken]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    INCLUDE_NEW_REFRESH_TOKEN = True

    def authenticate_refresh_token(self, refresh_token: str) -> _GrantToken | None:
        current = grant_of_family(refresh_token).filter(
            refresh_digest=token_digest(refresh_token), expires_at__gt=timezone.now()
        )
        grant = current.select_for_update(no_key=True).first()
        return _GrantToken(grant) if grant else None

    def authenticate_user(self, refresh_token: _GrantToken) -> Account:
        # A suspended account may refresh, so that its apps still work if it is reinstated.
        return refresh_token.grant.account

    def save_token(self, token: dict[str, Any]) -> None:
        store_tokens(self.request.refresh_token.grant, token)

    def revoke_old_credential(self, refresh_token: _GrantToken) -> None:
        """`save_token` has already replaced it."""

    def revoke_refresh_token_tokens(self, refresh_token: str, client: Client) -> None:
        """Either the app or a thief has used this token before, and we cannot tell which."""
        grant = grant_of_family(refresh_token).filter(app=client.app)
        if is_whole(refresh_token) and end_grants(grant):
            raise rfc6749.InvalidGrantError(causes.REUSED_REFRESH_TOKEN)
        raise rfc6749.InvalidGrantError(causes.BAD_REFRESH_TOKEN)


class RevocationEndpoint(rfc7009.RevocationEndpoint[Client, Account, _GrantToken]):
    """Either kind of token ends the whole grant, because an app revokes one to log out."""

    def query_token(self, token_string: str, token_type_hint: str) -> _GrantToken | None:
        if token_type_hint == "refresh_token":
            grant = grant_of_family(token_string).first()
        else:
            tokens = Token.objects.filter(digest=token_digest(token_string))
            grant = Grant.objects.filter(tokens__in=tokens).first()
        return _GrantToken(grant) if grant else None

    def revoke_token(self, token: _GrantToken, request: Any) -> None:
        end_grants(Grant.objects.filter(id=token.grant.id))
