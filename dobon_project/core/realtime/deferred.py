"""How a view hands its request over to the event loop.

The view runs as any other, with the same checks, errors and headers. It leaves a hold on the
request and returns, freeing its thread, and `holding` keeps the client waiting.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Final, Protocol
from uuid import UUID

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request

from dobon_project.core.asgi import is_resumed_long_poll

from .hub import Hub

DEFERRED_KEY: Final = "dobon.hold"


class Feed(Protocol):
    """One client's place in a sequence of server-sent events."""

    topic: str
    behind: bool  # more can be read at once
    finished: bool

    async def read(self, hub: Hub, payload: object | None) -> bytes: ...


@dataclass(frozen=True, slots=True)
class StreamAuth:
    """The token behind a stream. `topic` is announced when it is revoked."""

    topic: str
    is_valid: Callable[[], bool]
    expires_at: datetime | None


@dataclass(frozen=True, slots=True)
class Stream:
    feed: Feed
    auth: StreamAuth | None
    lease: UUID | None


@dataclass(frozen=True, slots=True)
class LongPoll:
    """Wait until `is_ready(*arguments)`, and then run the view again."""

    topic: str
    seconds: float
    is_ready: Callable[..., bool]
    arguments: tuple[Any, ...]


def can_defer(request: Request) -> bool:
    scope = request.META.get("asgi.scope")
    return scope is not None and request.method == "GET" and not is_resumed_long_poll(request)


def defer(request: Request, how: Stream | LongPoll) -> None:
    request.META["asgi.scope"][DEFERRED_KEY] = how


def sse_response() -> HttpResponse:
    # no-transform stops proxies compressing, which buffers; the other header is for nginx.
    headers = {"Cache-Control": "no-cache, no-store, no-transform", "X-Accel-Buffering": "no"}
    return HttpResponse(b"retry: 1000\n\n", content_type="text/event-stream", headers=headers)


def sse_frame(event: str, data: object, event_id: int | None) -> bytes:
    numbered = b"" if event_id is None else b"id: %d\n" % event_id
    return b"event: %s\n%sdata: %s\n\n" % (event.encode(), numbered, msgspec.json.encode(data))
