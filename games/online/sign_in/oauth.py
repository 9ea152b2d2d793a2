"""Requests to a server's OAuth endpoints, as the public client that every server has.

Authlib's client has no device grant, and would need a second HTTP library for three form posts.
"""

import asyncio
from contextlib import suppress
from typing import Final

import httpx
from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc8628 import DEVICE_CODE_GRANT_TYPE

from games.online.client.api import Json, body_of
from games.online.client.retry import new_idempotency_key, retry
from games.online.errors import BotError

_CLIENT_ID: Final = "dobon-bot"
_SCOPE: Final = "read play"
_DEFAULT_INTERVAL: Final = 5  # RFC 8628's seconds between polls, and what `slow_down` adds


class OAuthServer:
    """A method raises `OAuth2Error` if the server refuses it."""

    def __init__(self, http: httpx.AsyncClient, server: str, metadata: Json) -> None:
        self._http, self._server, self._metadata = http, server, metadata

    async def request_code(self) -> Json:
        return await self._post("device_authorization_endpoint", {"scope": _SCOPE})

    async def wait_for_approval(self, code: Json) -> Json:
        """Poll until the code has been approved, and return the tokens."""
        interval = code.get("interval", _DEFAULT_INTERVAL)
        form = {"grant_type": DEVICE_CODE_GRANT_TYPE, "device_code": code["device_code"]}
        while True:
            await asyncio.sleep(interval)
            try:
                return await self._post("token_endpoint", form)
            except OAuth2Error as error:
                if error.error == "slow_down":
                    interval += _DEFAULT_INTERVAL
                elif error.error != "authorization_pending":
                    raise

    async def refresh(self, refresh_token: str, key: str) -> Json:
        form = {"grant_type": "refresh_token", "refresh_token": refresh_token}
        return await self._post("token_endpoint", form, key)

    async def revoke(self, refresh_token: str) -> None:
        form = {"token": refresh_token, "token_type_hint": "refresh_token"}
        await self._post("revocation_endpoint", form)

    async def _post(self, endpoint: str, form: dict[str, str], key: str | None = None) -> Json:
        """Post the form until it is answered, always with the same `Idempotency-Key`."""
        url, data = self._url_of(endpoint), {"client_id": _CLIENT_ID, **form}
        headers = {"Idempotency-Key": key or new_idempotency_key()}

        async def attempt() -> Json:
            return body_of(await self._http.post(url, data=data, headers=headers))

        reply = await retry(attempt)
        if "error" in reply:
            raise OAuth2Error(reply.get("error_description"), error=reply["error"])
        return reply

    def _url_of(self, endpoint: str) -> str:
        """The endpoint at the address that the bot was given. The server may not know that one."""
        path: str = self._metadata[endpoint].removeprefix(self._metadata["issuer"])
        return self._server + path if path.startswith("/") else path


async def discover(http: httpx.AsyncClient, server: str) -> OAuthServer:
    reply = await retry(lambda: http.get(f"{server}/.well-known/oauth-authorization-server"))
    with suppress(ValueError):
        if "device_authorization_endpoint" in (metadata := reply.json()):
            return OAuthServer(http, server, metadata)
    raise BotError(
        f"{server} is too old to sign in by device code. Make a token with the scopes read and "
        "play (POST /api/v1/me/tokens), and put it in DOBON_TOKEN."
    )
