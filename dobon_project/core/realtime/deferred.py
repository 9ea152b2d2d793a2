"""How a view hands its request over to the event loop.

The view runs like any other, with the same checks, errors and headers. It calls `defer` and
returns, which frees its thread. `server.realtime_app` then keeps the client waiting.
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

DEFERRED_KEY: Final = "dobon.deferred"


class Feed(Protocol):
    """Produces one client's server-sent events, and remembers how far that client has got."""

    topic: str
    behind: bool  # more events can be read without waiting
    finished: bool

    async def read(self, hub: Hub, hint: object | None) -> bytes:
        """Return the next frames, if any. `hint` is what `Subscriber.wait` gave for the topic."""


@dataclass(frozen=True, slots=True)
class StreamAuth:
    """The token that opened a stream. `topic` is published when it may have lost access."""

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
    """Waits up to `seconds` for `is_ready(*arguments)`, and then runs the view again."""

    topic: str
    seconds: float
    is_ready: Callable[..., bool]
    arguments: tuple[Any, ...]


def can_defer(request: Request) -> bool:
    """Whether the request can wait: a GET under ASGI that has not waited already."""
    scope = request.META.get("asgi.scope")
    return scope is not None and request.method == "GET" and not is_resumed_long_poll(request)


def defer(request: Request, how: Stream | LongPoll) -> None:
    request.META["asgi.scope"][DEFERRED_KEY] = how


def sse_response() -> HttpResponse:
    # no-transform stops proxies from compressing, which buffers. X-Accel-Buffering is for nginx.
    headers = {"Cache-Control": "no-cache, no-store, no-transform", "X-Accel-Buffering": "no"}
    return HttpResponse(b"retry: 1000\n\n", content_type="text/event-stream", headers=headers)


def sse_frame(event: str, data: object, event_id: int | None) -> bytes:
    numbered = b"" if event_id is None else b"id: %d\n" % event_id
    return b"event: %s\n%sdata: %s\n\n" % (event.encode(), numbered, msgspec.json.encode(data))
