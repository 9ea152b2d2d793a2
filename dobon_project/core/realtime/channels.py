"""The channels that carry messages between processes, and which of them are in use."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from django.conf import settings

from .postgres_channel import PostgresChannel


class Channel(Protocol):
    name: str

    def sending(self) -> AbstractContextManager[Callable[[str], object]]:
        """Open a connection, and yield a function that sends one message on it."""

    async def listen(self, on_ready: Callable[[], None], on_message: Callable[[str], None]) -> None:
        """Open a connection, and receive messages until it fails."""


def announcement_channel() -> Channel:
    """Redis if it is Celery's broker, and otherwise PostgreSQL."""
    if not settings.CELERY_BROKER_URL.startswith(("redis://", "rediss://")):
        return PostgresChannel()
    # The Redis client is imported only if it is used, because it takes megabytes of memory.
    from .redis_channel import RedisChannel

    return RedisChannel(settings.CELERY_BROKER_URL)


def listened_channels() -> list[Channel]:
    """PostgreSQL is always one of them, because `publish` sends there."""
    channel = announcement_channel()
    return [channel] if isinstance(channel, PostgresChannel) else [PostgresChannel(), channel]
