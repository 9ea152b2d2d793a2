"""The `RateLimit` and `RateLimit-Policy` headers of draft-ietf-httpapi-ratelimit-headers."""

from typing import Any, Final, NamedTuple

from django.http import HttpRequest, HttpResponseBase
from rest_framework.request import Request

_STATUSES_KEY: Final = "dobon.limit_statuses"


class LimitStatus(NamedTuple):
    """One rate limit, and what a client has left of it."""

    name: str
    quota: int
    window_seconds: int
    remaining: int
    reset_seconds: int


def record_status(request: HttpRequest | Request, status: LimitStatus) -> None:
    """Note a limit for the response's headers. It replaces an earlier status of the same limit."""
    _storage(request).setdefault(_STATUSES_KEY, {})[status.name] = status


def add_limit_headers(request: HttpRequest, response: HttpResponseBase) -> None:
    if statuses := _storage(request).get(_STATUSES_KEY):
        policies, balances = [], []
        for name, quota, window_seconds, remaining, reset_seconds in statuses.values():
            policies.append(f'"{name}";q={quota};w={window_seconds}')
            balances.append(f'"{name}";r={remaining};t={reset_seconds}')
        response["RateLimit-Policy"] = ", ".join(policies)
        response["RateLimit"] = ", ".join(balances)


def _storage(request: HttpRequest | Request) -> dict[str, Any]:
    # A long poll is charged in its view's first run and answered in the second. Only the ASGI
    # scope lasts from one to the other.
    meta = request.META
    storage: dict[str, Any] = meta.get("asgi.scope", meta)
    return storage
