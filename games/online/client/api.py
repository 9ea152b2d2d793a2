"""Calls to the API as one account. Each is repeated until the server answers it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Final, NoReturn, Protocol, TypeAlias

import httpx
from httpx_sse import EventSource, aconnect_sse

from games.online.errors import BotError

from .retry import TIMEOUT_SECONDS, Unavailable, describe_status, new_idempotency_key, retry

Json: TypeAlias = dict[str, Any]

SILENCE_SECONDS: Final = 40  # a stream has a heartbeat every 15 seconds


class Credentials(Protocol):
    access_token: str

    async def replace(self, refused: str) -> None:
        """Put another access token in place of one that got a 401, or raise a `BotError`."""


class Refused(Exception):
    """The server refused a request, and would refuse it again."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem.get("detail") or problem["code"])
        self.code: str = problem["code"]


class Api:
    def __init__(self, http: httpx.AsyncClient, server: str, credentials: Credentials) -> None:
        self._http, self._root, self._credentials = http, f"{server}/api/v1", credentials

    async def get(self, path: str, **query: str | int) -> Json:
        return await self.send("GET", path, params=query)

    async def post(self, path: str, body: Json) -> Json:
        return await self.send("POST", path, json=body)

    async def get_all(self, path: str, **query: str | int) -> list[Json]:
        """A list's results, from all of its pages."""
        page = await self.get(path, limit=200, **query)
        results: list[Json] = page["results"]
        while page["next"]:
            # Only the query is taken, as a server behind a proxy may not know its own address.
            page = await self.get(path, **dict(httpx.URL(page["next"]).params))
            results += page["results"]
        return results

    async def send(self, method: str, path: str, **options: Any) -> Json:
        key = {"Idempotency-Key": new_idempotency_key()} if method == "POST" else {}

        async def attempt() -> Json:
            token = self._credentials.access_token
            headers = _authorization(token) | key
            reply = await self._http.request(method, self._root + path, headers=headers, **options)
            if not reply.is_success:
                await self._raise_problem(reply, token)
            return {} if reply.status_code == httpx.codes.NO_CONTENT else body_of(reply)

        return await retry(attempt)

    @asynccontextmanager
    async def stream(self, path: str) -> AsyncIterator[EventSource]:
        """Make one attempt to open a stream. Reading it raises a time-out if it falls silent."""
        token = self._credentials.access_token
        timeout = httpx.Timeout(TIMEOUT_SECONDS, read=SILENCE_SECONDS)
        async with aconnect_sse(
            self._http, "GET", self._root + path, headers=_authorization(token), timeout=timeout
        ) as source:
            if not source.response.is_success:
                await source.response.aread()
                await self._raise_problem(source.response, token)
            yield source

    async def _raise_problem(self, reply: httpx.Response, token: str) -> NoReturn:
        match problem := body_of(reply):
            case {"code": "unauthenticated"}:
                await self._credentials.replace(token)
                raise Unavailable("the access token has expired")
            case {"code": "scope_missing", "scope": scope}:
                raise BotError(f"The token lacks the scope {scope}. A bot needs read and play.")
            case {"code": "suspended"}:
                raise BotError("The account is suspended.")
            case {"code": str()}:
                raise Refused(problem)
        raise Unavailable(describe_status(reply))


def _authorization(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def body_of(reply: httpx.Response) -> Json:
    """The reply's JSON. Anything else comes from a proxy, as while the server is being replaced."""
    try:
        body: Json = reply.json()
    except ValueError:
        raise Unavailable(f"{describe_status(reply)}, and not JSON") from None
    return body
