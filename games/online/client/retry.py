"""Repeating a request that failed for a reason that may pass."""

import asyncio
import logging
import random
import secrets
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Final, TypeVar

import httpx

T = TypeVar("T")

TIMEOUT_SECONDS: Final = 10  # short enough that a lost move can be sent again within its turn
_FIRST_DELAY: Final = 0.1
_LONGEST_DELAY: Final = 3  # after an outage, a server fires no timer for this long
_FAILURES_TO_WARN: Final = 5

logger = logging.getLogger(__name__)


class Unavailable(Exception):
    """The server gave no usable answer, but may give one after `retry_after` seconds."""

    def __init__(self, reason: str, retry_after: int = 0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


TEMPORARY: Final = (Unavailable, httpx.RequestError)


def new_idempotency_key() -> str:
    return secrets.token_urlsafe(32)


async def raise_if_busy(response: httpx.Response) -> None:
    """An httpx response hook that raises `Unavailable` for a 429 or a 5xx."""
    if response.status_code == httpx.codes.TOO_MANY_REQUESTS or response.is_server_error:
        seconds = response.headers.get("Retry-After", "")
        raise Unavailable(describe_status(response), int(seconds) if seconds.isdecimal() else 0)


async def retry(send: Callable[[], Awaitable[T]], attempts: int | None = None) -> T:
    """Call `send` until it gets an answer. If `attempts` run out, the last failure is raised."""
    for failures in count(1):
        try:
            return await send()
        except TEMPORARY as error:
            if failures == attempts:
                raise
            is_news = failures == _FAILURES_TO_WARN and not attempts
            level = logging.WARNING if is_news else logging.DEBUG
            logger.log(level, "A request failed (%s). Trying again.", describe(error))
            await back_off(failures, error)
    raise AssertionError("count() does not end")


async def back_off(failures: int, error: Exception) -> None:
    """Wait for `Retry-After`, and then for a random time that grows with the failures in a row."""
    longest = min(_FIRST_DELAY * 2 ** min(failures - 1, 10), _LONGEST_DELAY)
    asked = error.retry_after if isinstance(error, Unavailable) else 0
    await asyncio.sleep(asked + random.SystemRandom().uniform(longest / 2, longest))


def describe(error: Exception) -> str:
    return str(error).rstrip(".") or type(error).__name__  # httpx's time-outs have no message


def describe_status(response: httpx.Response) -> str:
    return f"the reply was {response.status_code} {response.reason_phrase}".rstrip()
