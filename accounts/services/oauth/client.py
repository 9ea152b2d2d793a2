"""An app as Authlib sees it."""

from dataclasses import dataclass
from typing import Final, get_args

from authlib.oauth2.rfc6749 import ClientMixin, InvalidScopeError
from django.utils.crypto import constant_time_compare

from accounts.models import App
from accounts.services.auth.tokens import token_digest
from dobon_project.core.api.scopes import AppScope

from . import redirects

SCOPES: Final = get_args(AppScope)
AUTH_METHODS: Final = ["client_secret_basic", "client_secret_post", "none"]


@dataclass
class Client(ClientMixin):
    app: App

    def get_client_id(self) -> str:
        return self.app.client_id

    def get_default_redirect_uri(self) -> str | None:
        return self.app.redirect_uris[0] if len(self.app.redirect_uris) == 1 else None

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return any(redirects.matches(redirect_uri, each) for each in self.app.redirect_uris)

    def get_allowed_scope(self, scope: str | None) -> str:
        """Refuse a scope that no app can have, rather than grant less than the app expects."""
        asked = (scope or "").split() or ["read"]
        if not set(asked) <= set(SCOPES):
            raise InvalidScopeError(f"An app can ask only for these scopes: {' '.join(SCOPES)}.")
        return " ".join(each for each in SCOPES if each in asked)

    def check_client_secret(self, client_secret: str) -> bool:
        return constant_time_compare(token_digest(client_secret), self.app.secret_digest)

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return (method != "none") == bool(self.app.secret_digest)

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return True  # every app may use each grant type that the server has
