"""From the event loop to Django's few threads and back, once for each request.

A request is read to its end before it takes a thread, and its reply is whole before it is sent,
so a slow client holds none. General bridges stream both, at six hand-overs a request.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from io import BytesIO
from string import punctuation
from typing import Any, NamedTuple
from urllib.parse import quote

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

from dobon_project.core.api.limits import MAX_BODY_BYTES
from dobon_project.core.asgi import AsgiScope, Receive, Send

_FORM = "application/x-www-form-urlencoded"


class BufferedResponse(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes

    async def send(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body})

    async def start_stream(self, send: Send) -> None:
        """Send it as the start of a stream."""
        headers = [header for header in self.headers if header[0] != b"content-length"]
        await send({"type": "http.response.start", "status": self.status, "headers": headers})
        await send({"type": "http.response.body", "body": self.body, "more_body": True})


class WsgiBridge:
    def __init__(self, threads: int) -> None:
        self._django = WSGIHandler()
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="web")

    async def handle(self, scope: AsgiScope, body: bytes) -> BufferedResponse:
        return await asyncio.get_running_loop().run_in_executor(
            self._threads, copy_context().run, self._call_django, _environ(scope, body)
        )

    def _call_django(self, environ: Any) -> BufferedResponse:
        started: list[Any] = []
        response = self._django(environ, lambda *opening: started.extend(opening))  # type: ignore[arg-type]
        try:
            body = b"".join(response)
        finally:
            response.close()
        headers = [(n.lower().encode(), value.strip().encode("latin1")) for n, value in started[1]]
        return BufferedResponse(response.status_code, headers, body)


def _environ(scope: AsgiScope, body: bytes) -> Any:
    # a2wsgi fails on a query that was sent without percent-encoding.
    scope["query_string"] = quote(scope["query_string"], safe=punctuation).encode()
    environ: Any = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
    environ["CONTENT_LENGTH"] = str(len(body))  # which a chunked body lacks
    # Django fails on a type that names an odd charset, and only the admin's forms need theirs.
    if environ.pop("CONTENT_TYPE", "").startswith(_FORM):
        environ["CONTENT_TYPE"] = _FORM
    return environ


async def read_body(receive: Receive) -> bytes | None:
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
