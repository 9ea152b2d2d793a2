"""The authorization code grant, always with PKCE (RFC 7636)."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Final

from authlib.oauth2 import rfc6749, rfc7636
from django.utils import timezone

from accounts.models import Account, AuthorizationCode
from accounts.services.auth.tokens import token_digest

from . import causes
from .client import AUTH_METHODS, Client
from .grants import end_grant_of_code, start_grant

_CODE_LIFETIME: Final = timedelta(minutes=5)


class Pkce(rfc7636.CodeChallenge):
    """Requires S256 of every app. RFC 9700 advises it even for a confidential one."""

    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]

    def validate_code_challenge(self, grant: Any, redirect_uri: str) -> None:
        if grant.request.payload.data.get("code_challenge_method") != "S256":
            raise rfc6749.InvalidRequestError(causes.NO_PKCE)
        super().validate_code_challenge(grant, redirect_uri)

    def is_code_challenge_required(self, request: Any) -> bool:
        return True

    def get_authorization_code_challenge(self, authorization_code: "_Code") -> str:
        return authorization_code.row.code_challenge

    def get_authorization_code_challenge_method(self, authorization_code: "_Code") -> str:
        return "S256"


@dataclass
class _Code(rfc6749.AuthorizationCodeMixin):
    row: AuthorizationCode

    def get_redirect_uri(self) -> str:
        return self.row.redirect_uri

    def get_scope(self) -> str:
        return " ".join(self.row.scopes)


class CodeGrant(rfc6749.AuthorizationCodeGrant[Client, Account, _Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    made_by: Any = None  # the id of the token that consents

    def save_authorization_code(self, code: str, request: Any) -> None:
        AuthorizationCode.objects.create(
            digest=token_digest(code),
            app=request.client.app,
            account=request.user,
            scopes=request.scope.split(),
            made_by=self.made_by,
            redirect_uri=request.payload.redirect_uri or "",
            code_challenge=request.payload.data["code_challenge"],
            expires_at=timezone.now() + _CODE_LIFETIME,
        )

    def query_authorization_code(self, code: str, client: Client) -> _Code | None:
        unexpired = AuthorizationCode.objects.filter(app=client.app, expires_at__gt=timezone.now())
        row = unexpired.select_for_update().filter(digest=token_digest(code)).first()
        return _Code(row) if row else None

    def authenticate_user(self, authorization_code: _Code) -> Account:
        return authorization_code.row.account

    def save_token(self, token: dict[str, Any]) -> None:
        start_grant(self.request.authorization_code.row, token)

    def delete_authorization_code(self, authorization_code: _Code) -> None:
        authorization_code.row.delete()

    def revoke_authorization_code_tokens(self, code: str, client: Client) -> None:
        end_grant_of_code(code, client.app)
        raise rfc6749.InvalidGrantError(causes.BAD_CODE)
