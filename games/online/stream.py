"""Reads the account's notifications on one connection, and opens another when that fails."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final, NoReturn

from httpx_sse import ServerSentEvent

from .client.api import Api
from .client.retry import TEMPORARY, Unavailable, back_off, describe

_STABLE_SECONDS: Final = 1  # an idle stream that ends sooner is one more failure in a row

logger = logging.getLogger(__name__)


async def follow_notifications(
    api: Api, on_open: Callable[[], None], on_notification: Callable[[str, str], None]
) -> NoReturn:
    """Call `on_notification` with each notification's type and game.

    A new stream starts from now, so `on_open` must catch up on what happened before it.
    """
    failures, last_warning = 0, ""
    while True:
        opened_at = None
        try:
            async with api.stream("/me/stream") as source:
                opened_at, last_warning = time.monotonic(), ""
                logger.info("Connected.")
                on_open()
                async for event in source.aiter_sse():
                    if notification := _type_and_game(event):
                        failures = 0
                        on_notification(*notification)
            raise Unavailable("the server closed the stream")
        except TEMPORARY as error:
            was_stable = opened_at and time.monotonic() - opened_at > _STABLE_SECONDS
            failures = 1 if was_stable else failures + 1
            if describe(error) != last_warning:
                last_warning = describe(error)
                logger.warning("Not connected (%s). Trying again.", last_warning)
            await back_off(failures, error)


def _type_and_game(event: ServerSentEvent) -> tuple[str, str] | None:
    with suppress(ValueError):  # the first event has no data
        match event.event, event.json():
            case "notification", {"type": str(kind), "game": str(game)}:
                return kind, game
    return None
