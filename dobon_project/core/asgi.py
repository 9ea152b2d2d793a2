"""ASGI types, and what the server tells a view through the scope."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from rest_framework.request import Request

Scope: TypeAlias = Any
Message: TypeAlias = Any
Receive: TypeAlias = Callable[[], Awaitable[Message]]
Send: TypeAlias = Callable[[Message], Awaitable[None]]
App: TypeAlias = Callable[[Scope, Receive, Send], Awaitable[None]]
WAITED = "dobon.waited"


def has_waited(request: Request) -> bool:
    """Whether this is a long poll's second run, after its wait."""
    return WAITED in request.META.get("asgi.scope", ())
