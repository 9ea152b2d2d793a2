"""Signing in by device code (RFC 8628), and staying signed in by refresh tokens."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final, NoReturn

import httpx
from authlib.oauth2 import OAuth2Error

from games.online.client.api import Json
from games.online.errors import BotError

from .oauth import OAuthServer, discover
from .token_file import SavedToken, TokenFile

_SECONDS_TO_FINISH: Final = 5
_FAILURES: Final[dict[str | None, str]] = {
    "access_denied": "The sign-in was denied.",
    "expired_token": "The code expired before it was approved. Run the bot again for a new one.",
    "invalid_grant": "The sign-in has expired or was revoked. Run the bot again for a new code.",
}

logger = logging.getLogger(__name__)


@asynccontextmanager
async def sign_in_by_code(
    http: httpx.AsyncClient, server: str, *, profile: str, again: bool
) -> AsyncIterator["DeviceGrant"]:
    """Resume the profile's sign-in, or show a new code if it has none or `again` is set."""
    file = TokenFile(server, profile)
    oauth = await discover(http, server)
    with file.lock():
        grant = DeviceGrant(oauth, file)
        try:
            await grant.start(again=again)
            async with asyncio.TaskGroup() as tasks:
                refreshing = tasks.create_task(grant.keep_fresh())
                yield grant
                refreshing.cancel()
        finally:
            await grant.finish_refresh()


class DeviceGrant:
    def __init__(self, oauth: OAuthServer, file: TokenFile) -> None:
        self._oauth, self._file = oauth, file
        self._saved = file.read()
        self._lock = asyncio.Lock()
        self._is_refreshing = False
        self._lifetime = 0.0
        self.access_token = ""

    async def start(self, *, again: bool) -> None:
        try:
            if self._saved and again:
                await self._oauth.revoke(self._saved.refresh_token)
            elif self._saved:
                await self._resume()
            if not self.access_token:
                await self._ask_for_approval()
        except OAuth2Error as error:
            raise _explained(error) from None

    async def replace(self, refused: str) -> None:
        async with self._lock:
            if refused != self.access_token:  # another request has replaced it already
                return
            try:
                await self._refresh()
            except OAuth2Error as error:
                raise _explained(error) from None

    async def keep_fresh(self) -> NoReturn:
        """Replace each access token halfway through its life, so that the stream stays open."""
        while True:
            token = self.access_token
            await asyncio.sleep(self._lifetime / 2)
            await self.replace(token)

    async def finish_refresh(self) -> None:
        """Repeat a refresh that was cancelled, as the server keeps its reply for minutes only."""
        if self._is_refreshing:
            with suppress(TimeoutError, OAuth2Error):
                await asyncio.wait_for(self._refresh(), _SECONDS_TO_FINISH)

    async def _resume(self) -> None:
        try:
            await self._refresh()
        except OAuth2Error as error:
            if error.error != "invalid_grant":
                raise
            logger.warning("The saved sign-in is no longer valid.")

    async def _ask_for_approval(self) -> None:
        code = await self._oauth.request_code()
        link = code.get("verification_uri_complete") or code["verification_uri"]
        logger.warning("To sign in, open %s and approve the code %s", link, code["user_code"])
        self._keep(await self._oauth.wait_for_approval(code))
        logger.info("The sign-in is kept in %s", self._file.path)

    async def _refresh(self) -> None:
        assert self._saved is not None
        self._is_refreshing = True
        try:
            self._keep(await self._oauth.refresh(self._saved.refresh_token, self._saved.key))
        except OAuth2Error:
            self._is_refreshing = False
            raise
        self._is_refreshing = False
        logger.debug("Refreshed the access token.")

    def _keep(self, tokens: Json) -> None:
        self._saved = SavedToken(tokens["refresh_token"])
        try:
            self._file.write(self._saved)
        except OSError as error:  # the games go on, with the token that is in memory
            logger.warning("Cannot save the sign-in, so the next run may need a code: %s", error)
        self.access_token, self._lifetime = tokens["access_token"], tokens["expires_in"]


def _explained(error: OAuth2Error) -> BotError:
    other = f"Cannot sign in: {error.description or error.error}"
    return BotError(_FAILURES.get(error.error, other))
