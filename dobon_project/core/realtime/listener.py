"""Passes what other processes announce, and what any process publishes, to the hub."""

import asyncio
import logging
from typing import Final

from .channels import Channel
from .hub import Hub
from .messages import decode

_RECONNECT_SECONDS: Final = 0.5

logger = logging.getLogger(__name__)


async def listen(channel: Channel, hub: Hub) -> None:
    """Listen until cancelled. Each loss of the channel is logged once, however long it lasts."""
    is_failing = False

    def on_ready() -> None:
        nonlocal is_failing
        is_failing = False
        hub.wake_all()  # whatever was sent while nobody listened is lost

    def on_message(message: str) -> None:
        for topic, version in decode(message):
            hub.wake(topic, version)

    while True:
        try:
            await channel.listen(on_ready, on_message)
        except Exception as error:  # nothing would start this task again
            if not is_failing:
                logger.warning("Live updates lost %s: %s", channel.name, error)
            is_failing = True
        await asyncio.sleep(_RECONNECT_SECONDS)
