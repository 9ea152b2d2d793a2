"""Authlib's authorization server, with our grants, and its metadata (RFC 8414)."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from authlib.oauth2 import OAuth2Error, rfc6749, rfc6750, rfc8628, rfc9207
from django.conf import settings
from django.http import HttpResponse, JsonResponse, QueryDict

from accounts.models import Account
from accounts.services.auth.tokens import new_token_secret

from . import causes
from .apps import find_app
from .client import AUTH_METHODS, SCOPES, Client
from .code_grant import CodeGrant, Pkce
from .device_grant import DeviceEndpoint, DeviceGrant
from .grants import ACCESS_LIFETIME, new_refresh_token
from .refresh import RefreshGrant, RevocationEndpoint


class _Payload(rfc6749.OAuth2Payload):
    def __init__(self, parameters: QueryDict) -> None:
        self._parameters = parameters
        values = {name: _tidy(name, str(value)) for name, value in parameters.items()}
        # RFC 6749 says that a parameter with no value counts as left out.
        self._data = {name: value for name, value in values.items() if value.strip()}

    @property
    def data(self) -> Mapping[str, Any]:
        return self._data

    @property
    def datalist(self) -> Mapping[str, list[Any]]:
        return dict(self._parameters.lists())


def _tidy(name: str, value: str) -> str:
    """A token that was read from a file ends in a newline, and must not pass for a reused one."""
    if name == "scope":
        return " ".join(value.lower().replace(",", " ").split())
    return value if name == "state" else value.strip()


class OAuthRequest(rfc6749.OAuth2Request[Client, Account]):
    """A form or a query. Authlib's class for Django would also take secrets from the URL."""

    def __init__(self, parameters: QueryDict, authorization: str = "") -> None:
        # Authlib reads the URI only to require TLS, which the proxy in front provides.
        super().__init__("POST", "https://dobon.invalid", headers={"Authorization": authorization})
        self.payload = _Payload(parameters)

    @property
    def form(self) -> Mapping[str, str]:
        return self.payload.data


class _Server(rfc6749.AuthorizationServer[Client, Account, HttpResponse]):
    # The consent page shows an error, and leaves it to the player to follow its redirect.
    defer_anonymous_errors = False

    def query_client(self, client_id: str) -> Client | None:
        app = find_app(client_id)
        return Client(app) if app else None

    def authenticate_client(
        self, request: Any, methods: Sequence[str], endpoint: str = "token"
    ) -> Client:
        try:
            return super().authenticate_client(request, methods, endpoint)
        except rfc6749.InvalidClientError as error:
            error.description = causes.BAD_CLIENT
            raise

    def handle_error_response(self, request: Any, error: OAuth2Error) -> HttpResponse:
        if error.description == type(error).description:  # blank, or the RFC's general words
            error.description = causes.BY_ERROR.get(str(error.error), error.description)
        return super().handle_error_response(request, error)

    def create_oauth2_request(self, request: OAuthRequest) -> OAuthRequest:
        return request

    def handle_response(
        self, status: int | None, body: dict[str, Any] | str | None, headers: list[tuple[str, str]]
    ) -> HttpResponse:
        response = JsonResponse(body) if isinstance(body, dict) else HttpResponse(body or "")
        response.status_code = status or 200
        for name, value in headers:
            response[name] = value
        return response

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Nothing listens for Authlib's signals."""


class _Issuer(rfc9207.IssuerParameter):
    def get_issuer(self) -> str:
        return str(settings.PUBLIC_URL)


def _access_token(**_: Any) -> str:
    return new_token_secret()


def _refresh_token(*, request: OAuthRequest, grant_type: str, **_: Any) -> str:
    return new_refresh_token(
        request.form["refresh_token"] if grant_type == "refresh_token" else None
    )


SERVER: Final = _Server()
SERVER.register_token_generator(
    "default",
    rfc6750.BearerTokenGenerator(_access_token, _refresh_token, ACCESS_LIFETIME.seconds),
)
SERVER.register_grant(CodeGrant, [Pkce()])
SERVER.register_grant(DeviceGrant)
SERVER.register_grant(RefreshGrant)
SERVER.register_endpoint(DeviceEndpoint)
SERVER.register_endpoint(RevocationEndpoint)
SERVER.register_extension(_Issuer())


def metadata() -> dict[str, Any]:
    issuer = settings.PUBLIC_URL
    return {
        "issuer": issuer,
        "authorization_endpoint": f"{issuer}/oauth/authorize",
        "token_endpoint": f"{issuer}/oauth/token",
        "device_authorization_endpoint": f"{issuer}/oauth/device",
        "revocation_endpoint": f"{issuer}/oauth/revoke",
        "scopes_supported": SCOPES,
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": [
            "authorization_code",
            "refresh_token",
            rfc8628.DEVICE_CODE_GRANT_TYPE,
        ],
        "code_challenge_methods_supported": Pkce.SUPPORTED_CODE_CHALLENGE_METHOD,
        "token_endpoint_auth_methods_supported": AUTH_METHODS,
        "revocation_endpoint_auth_methods_supported": AUTH_METHODS,
        "authorization_response_iss_parameter_supported": True,
        "ui_locales_supported": [code for code, _name in settings.LANGUAGES],
    }
