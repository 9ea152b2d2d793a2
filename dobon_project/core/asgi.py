"""ASGI types, and what the server and a view tell each other through the scope."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from rest_framework.request import Request

AsgiScope: TypeAlias = Any
AsgiMessage: TypeAlias = Any
Receive: TypeAlias = Callable[[], Awaitable[AsgiMessage]]
Send: TypeAlias = Callable[[AsgiMessage], Awaitable[None]]
AsgiApp: TypeAlias = Callable[[AsgiScope, Receive, Send], Awaitable[None]]
ID_PATTERN = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"  # an id in a path
RESUMED_KEY = "dobon.resumed"
RECEIVED_AT_KEY = "dobon.received_at"  # set only for a move
BODY_CHUNKS_KEY = "dobon.body_chunks"  # an iterator of the rest of the response's body


def is_resumed_long_poll(request: Request) -> bool:
    """Whether the view is running for the second time, after a long poll's wait."""
    return RESUMED_KEY in request.META.get("asgi.scope", ())
