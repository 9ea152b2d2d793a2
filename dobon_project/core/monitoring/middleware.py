"""ASGI middleware that gives each request an id, times it, and writes its access log line."""

import re
from functools import cache, lru_cache
from http import HTTPMethod
from random import getrandbits
from time import perf_counter
from typing import Final
from uuid import UUID

from django.conf import settings
from django.urls import Resolver404, resolve
from prometheus_client import Histogram

from dobon_project.core.asgi import ID_PATTERN, AsgiApp, AsgiMessage, AsgiScope, Receive, Send

from .access_log import AccessLog
from .context import LogContext, log_context
from .metrics import OPEN_STREAMS, REQUEST_SECONDS

_HEADER: Final = b"x-request-id"
_VALID_REQUEST_ID: Final = re.compile(rb"[\w.:=+/-]{1,128}")
_GAME_PATH: Final = re.compile(rf"(/api/v1/(?:games|me/invitations)/)({ID_PATTERN})(.*)")
_ANY_GAME: Final = str(UUID(int=0))
_PARAMETER: Final = re.compile(r"<(?:\w+:)?(\w+)>")
_LONG_POLL: Final = re.compile(rb"(?:^|&)wait=(?!0(?:&|$))")
_METHODS: Final = frozenset(method.value for method in HTTPMethod)
_CLIENT_CLOSED_REQUEST: Final = 499  # nginx's status for a client that left before the response


def instrument(app: AsgiApp, log: AccessLog | None) -> AsgiApp:
    async def instrumented(scope: AsgiScope, receive: Receive, send: Send) -> None:
        arrived, status, is_stream = perf_counter(), _CLIENT_CLOSED_REQUEST, False
        method = scope["method"] if scope["method"] in _METHODS else "other"
        request_id, (route, game_id) = _request_id(scope), _route_and_game(scope)
        context = LogContext(request_id.decode(), game_id, route)
        log_context.set(context)  # each request is a task, with a context of its own

        async def send_with_id(message: AsgiMessage) -> None:
            nonlocal status, is_stream
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (_HEADER, request_id)]
                _latency(method, route, status).observe(perf_counter() - arrived)
                if is_stream := route.endswith("/stream") and status == 200:
                    OPEN_STREAMS.inc()
            await send(message)

        try:
            return await app(scope, receive, send_with_id)
        finally:
            if is_stream:
                OPEN_STREAMS.dec()
            if log:
                client = scope["client"][0] if scope.get("client") else None
                log.add(context, method, status, perf_counter() - arrived, client)

    return instrumented


def _request_id(scope: AsgiScope) -> bytes:
    for name, value in scope["headers"]:
        if name == _HEADER and _VALID_REQUEST_ID.fullmatch(value):
            return bytes(value)
    return b"%032x" % getrandbits(128)


def _route_and_game(scope: AsgiScope) -> tuple[str, str | None]:
    """Return the route's pattern and any game id. The path itself can hold a name or a key."""
    in_game = _GAME_PATH.match(scope["path"])
    if not in_game:
        return _route(scope["path"]), None
    route = _route(in_game[1] + _ANY_GAME + in_game[3])
    if route.endswith("/events") and _LONG_POLL.search(scope["query_string"]):
        route += " (long poll)"  # a separate series, as it is slow on purpose
    return route, in_game[2].lower()


@lru_cache(maxsize=256)
def _route(path: str) -> str:
    for folder in (settings.STATIC_URL, "/admin/"):
        if path.startswith(folder):
            return f"{folder}*"
    try:
        return "/" + _PARAMETER.sub(r"{\1}", resolve(path.removesuffix("/") or "/").route)
    except Resolver404:
        return "unknown"


@cache
def _latency(method: str, route: str, status: int) -> Histogram:
    # All methods that a route does not support share one series.
    return REQUEST_SECONDS.labels("other" if status == 405 else method, route, status)
