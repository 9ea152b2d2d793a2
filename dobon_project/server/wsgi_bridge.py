"""Calls Django, as a WSGI application on fixed pools of threads, from the event loop.

A request is read completely before it takes a thread, and its response, or each chunk of a long
one, is complete before it is sent. So a slow client holds no thread. General-purpose bridges stream
both, which costs six thread switches a request.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator
from functools import lru_cache, partial
from io import BytesIO
from string import punctuation
from typing import Any, NamedTuple
from urllib.parse import quote

from django.conf import settings
from django.core.cache import close_caches
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, reset_queries

from dobon_project.core.api.limits import MAX_BODY_BYTES
from dobon_project.core.asgi import BODY_CHUNKS_KEY, AsgiScope, Receive, Send
from dobon_project.core.db.connections import release_connection

from .admission import Admission, Needs, needs_of
from .overloaded import overloaded_response
from .slots import Overloaded

_FORM = "application/x-www-form-urlencoded"


class BufferedResponse(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    rest: AsyncIterator[bytes] | None = None  # the further chunks of a long body

    async def send(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body})

    async def start_stream(self, send: Send) -> None:
        """Send this response as the first part of a stream, and leave the connection open."""
        headers = [header for header in self.headers if header[0] != b"content-length"]
        await send({"type": "http.response.start", "status": self.status, "headers": headers})
        await send({"type": "http.response.body", "body": self.body, "more_body": True})


class WsgiBridge:
    def __init__(self, threads: int) -> None:
        self._django = WSGIHandler()
        # These would do nothing, slowly: each thread returns its connection when a request ends.
        request_started.disconnect(close_old_connections)
        request_finished.disconnect(close_caches)  # the only cache is in memory
        if not settings.DEBUG:
            request_started.disconnect(reset_queries)
        self._admission = Admission(threads)

    async def handle(self, scope: AsgiScope, body: bytes) -> BufferedResponse:
        environ = _environ(scope, body)
        needs = needs_of(environ, body)
        try:
            response = await self._admission.run(needs, partial(self._call_django, environ))
        except Overloaded:
            refusal = overloaded_response(environ)
            return _buffered(refusal, refusal.items())
        if chunks := scope.pop(BODY_CHUNKS_KEY, None):
            is_head = scope["method"] == "HEAD"
            return response._replace(rest=self._build(iter(()) if is_head else chunks, needs))
        return response

    def _call_django(self, environ: dict[str, Any]) -> BufferedResponse:
        started: list[Any] = []
        response = self._django(environ, lambda *opening: started.extend(opening))  # type: ignore[arg-type]
        try:
            return _buffered(response, started[1])
        finally:
            response.close()

    async def _build(self, chunks: Iterator[bytes], needs: Needs) -> AsyncIterator[bytes]:
        """Each chunk waits for a thread afresh, so that long responses take turns."""
        while chunk := await self._admission.run(needs, partial(_next_chunk, chunks)):
            yield chunk


def _next_chunk(chunks: Iterator[bytes]) -> bytes:
    try:
        return next(chunks, b"")
    finally:
        release_connection()


def _buffered(response: Any, headers: Iterable[tuple[str, str]]) -> BufferedResponse:
    return BufferedResponse(response.status_code, [*map(_encoded, headers)], b"".join(response))


@lru_cache(maxsize=256)  # most headers are the same in every response
def _encoded(header: tuple[str, str]) -> tuple[bytes, bytes]:
    return header[0].lower().encode(), header[1].strip().encode("latin1")


def _environ(scope: AsgiScope, body: bytes) -> dict[str, Any]:
    """Return the WSGI variables that Django reads, and the ASGI scope as `asgi.scope`."""
    headers = _header_variables(scope["headers"])
    # Django fails on a type that names an unknown charset, and only the admin's forms need a type.
    is_form = headers.pop("HTTP_CONTENT_TYPE", "").startswith(_FORM)
    # `read_json` compares the body with these two headers. The server has joined any chunks,
    # unless an offer to upgrade made it drop them.
    headers.pop("HTTP_CONTENT_LENGTH", None)  # WSGI would join it with a `Content_Length`
    length = dict(scope["headers"]).get(b"content-length", b"").strip().decode() or str(len(body))
    if "HTTP_UPGRADE" not in headers:
        headers.pop("HTTP_TRANSFER_ENCODING", None)
    prefix = scope.get("root_path", "")
    host, port = scope.get("server") or ("localhost", 80)
    return {
        **headers,
        "CONTENT_TYPE": _FORM if is_form else "",
        "CONTENT_LENGTH": length,
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": _wsgi_string(prefix),
        "PATH_INFO": _wsgi_string(scope["path"].removeprefix(prefix)),
        "QUERY_STRING": quote(scope["query_string"], safe=punctuation),  # curl sends raw UTF-8
        "REMOTE_ADDR": scope["client"][0] if scope.get("client") else "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port or 0),  # a Unix socket has no port
        "SERVER_PROTOCOL": "HTTP/" + scope["http_version"],
        "wsgi.url_scheme": scope.get("scheme", "http"),
        "wsgi.input": BytesIO(body),
        "asgi.scope": scope,
    }


def _header_variables(headers: Iterable[tuple[bytes, bytes]]) -> dict[str, str]:
    values = defaultdict(list)
    for name, value in headers:
        values["HTTP_" + name.decode("latin1").upper().replace("-", "_")].append(value)
    return {
        # HTTP/2 may split a Cookie header, and cookies are the one list not joined by commas.
        name: (b"; " if name == "HTTP_COOKIE" else b",").join(parts).decode("latin1")
        for name, parts in values.items()
    }


def _wsgi_string(text: str) -> str:
    """WSGI carries a path's UTF-8 bytes as Latin-1 characters."""
    return text.encode().decode("latin1")


async def read_body(receive: Receive) -> bytes | None:
    """Return the body, or None if the client disconnected. It stops once over the size limit."""
    body = b""
    while len(body) <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return body
