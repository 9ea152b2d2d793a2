"""Signing in with a token that the bot's author has made."""

import re
from contextlib import nullcontext

import httpx

from games.online.errors import BotError


class PersonalToken:
    def __init__(self, text: str, source: str) -> None:
        """`text` is the token as it was pasted, and `source` says where it came from."""
        found = re.fullmatch(r"(?:bearer\s+)?([\w.~+/=-]+)", text.strip().strip("\"'"), re.I | re.A)
        if not found:
            raise BotError(f"{source} does not hold a token.")
        self.access_token: str = found[1]
        self._source = source

    def sign_in(self, http: httpx.AsyncClient, server: str) -> "nullcontext[PersonalToken]":
        return nullcontext(self)

    async def replace(self, refused: str) -> None:
        raise BotError(f"The token in {self._source} is unknown to the server, expired or revoked.")
