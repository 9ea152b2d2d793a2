"""Requests to a server's OAuth endpoints, as the public client that every server has."""

import asyncio
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Final

import httpx
from authlib.deprecate import AuthlibDeprecationWarning
from authlib.integrations.base_client import OAuthError

from games.online.client.api import Json
from games.online.client.retry import (
    TIMEOUT_SECONDS,
    Unavailable,
    describe,
    new_idempotency_key,
    raise_if_busy,
    retry,
)
from games.online.errors import BotError

# Authlib's client is built on httpx2 where that is installed, and otherwise warns and uses httpx.
with warnings.catch_warnings(action="ignore", category=AuthlibDeprecationWarning):
    from authlib.integrations.httpx_client import AsyncOAuth2Client
_AUTHLIB_HTTP: Final = import_module("httpx2" if find_spec("httpx2") else "httpx")

_CLIENT_ID: Final = "dobon-bot"
_SCOPE: Final = "read play"
_DEVICE_GRANT: Final = "urn:ietf:params:oauth:grant-type:device_code"
_DEFAULT_INTERVAL: Final = 5  # RFC 8628's seconds between polls, and what `slow_down` adds


class OAuthServer:
    """A method raises `OAuthError` if the server refuses it."""

    def __init__(self, client: AsyncOAuth2Client, server: str, metadata: Json) -> None:
        self._client, self._server, self._metadata = client, server, metadata

    async def request_code(self) -> Json:
        # Authlib's client has no method for this endpoint.
        url = self._url_of("device_authorization_endpoint")
        form = {"client_id": _CLIENT_ID, "scope": _SCOPE}

        async def post(headers: dict[str, str]) -> Json:
            reply: Any = await self._client.post(url, data=form, headers=headers, auth=None)
            code: Json = reply.json()
            if "device_code" not in code:
                raise OAuthError(code.get("error"), code.get("error_description"))
            return code

        return await _send(post)

    async def wait_for_approval(self, code: Json) -> Json:
        """Poll until the code has been approved, and return the tokens."""
        interval = code.get("interval", _DEFAULT_INTERVAL)
        poll = partial(
            self._client.fetch_token,
            self._url_of("token_endpoint"),
            grant_type=_DEVICE_GRANT,
            device_code=code["device_code"],
        )
        while True:
            await asyncio.sleep(interval)
            try:
                return await _send(poll)
            except OAuthError as error:
                if error.error == "slow_down":
                    interval += _DEFAULT_INTERVAL
                elif error.error != "authorization_pending":
                    raise

    async def refresh(self, refresh_token: str, key: str) -> Json:
        url = self._url_of("token_endpoint")
        return await _send(partial(self._client.refresh_token, url, refresh_token), key)

    async def revoke(self, refresh_token: str) -> None:
        url = self._url_of("revocation_endpoint")
        await _send(partial(self._client.revoke_token, url, refresh_token, "refresh_token"))

    def _url_of(self, endpoint: str) -> str:
        """The endpoint at the address that the bot was given. The server may not know that one."""
        path: str = self._metadata[endpoint].removeprefix(self._metadata["issuer"])
        return self._server + path if path.startswith("/") else path


@asynccontextmanager
async def oauth_server(http: httpx.AsyncClient, server: str) -> AsyncIterator[OAuthServer]:
    metadata = await _fetch_metadata(http, server)
    async with AsyncOAuth2Client(
        _CLIENT_ID,
        timeout=TIMEOUT_SECONDS,
        headers={"User-Agent": http.headers["User-Agent"]},
        event_hooks={"response": [raise_if_busy]},
    ) as client:
        yield OAuthServer(client, server, metadata)


async def _fetch_metadata(http: httpx.AsyncClient, server: str) -> Json:
    reply = await retry(lambda: http.get(f"{server}/.well-known/oauth-authorization-server"))
    with suppress(ValueError):
        metadata: Json = reply.json()
        if "device_authorization_endpoint" in metadata:
            return metadata
    raise BotError(
        f"{server} is too old to sign in by device code. Make a token with the scopes read and "
        "play (POST /api/v1/me/tokens), and put it in DOBON_TOKEN."
    )


async def _send(request: Callable[..., Awaitable[Any]], key: str | None = None) -> Json:
    """Make the request until it is answered, always with the same `Idempotency-Key`."""
    headers = {"Idempotency-Key": key or new_idempotency_key()}

    async def attempt() -> Any:
        try:
            return await request(headers=dict(headers))
        except (_AUTHLIB_HTTP.HTTPError, ValueError) as error:  # a proxy's page is not JSON
            raise Unavailable(describe(error)) from error

    reply: Json = await retry(attempt)
    return reply
