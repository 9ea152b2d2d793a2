"""Reads a request to its end before it takes one of Django's few threads."""

from collections.abc import Awaitable, Callable
from string import punctuation
from typing import Any, TypeAlias
from urllib.parse import quote

from rest_framework.request import Request

from .limits import MAX_BODY_BYTES

Scope: TypeAlias = Any
Message: TypeAlias = Any
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]
App: TypeAlias = Callable[[Scope, Receive, Send], Awaitable[None]]

WAITED = "dobon.waited"

# Django fails on a type that names an odd charset, and only the admin's forms need theirs.
_FORM = b"application/x-www-form-urlencoded"
_SET_ASIDE = (b"content-length", b"content-type")


def has_waited(request: Request) -> bool:
    """Whether this is a long poll's second run, after its wait."""
    return WAITED in request.META.get("asgi.scope", ())


def whole_requests(app: App) -> App:
    """A slow sender then holds no thread, and a chunked body gets the length that WSGI needs."""

    async def gateway(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        body = await _read_body(receive)
        if body is None:
            return None
        pending = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return pending.pop() if pending else await receive()

        headers = [header for header in scope["headers"] if header[0] not in _SET_ASIDE]
        if dict(scope["headers"]).get(b"content-type", b"").startswith(_FORM):
            headers.append((b"content-type", _FORM))
        scope["headers"] = [*headers, (b"content-length", b"%d" % len(body))]
        # a2wsgi fails on a query that was sent without percent-encoding.
        scope["query_string"] = quote(scope["query_string"], safe=punctuation).encode()
        return await app(scope, receive_again, send)

    return gateway


async def _read_body(receive: Receive) -> bytes | None:
    """Just enough to tell that it is too large, or None if the client left half-way."""
    body = b""
    while len(body) <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return body
