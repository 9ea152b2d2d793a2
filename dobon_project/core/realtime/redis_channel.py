"""Messages between processes through Redis's PUBLISH and SUBSCRIBE."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any, Final

import kombu
import redis
import redis.asyncio

_TIMEOUT_SECONDS: Final = 5
_PING_SECONDS: Final = 10


class RedisChannel:
    name = "Redis"

    def __init__(self, url: str) -> None:
        self._url = url

    @cached_property
    def _broker(self) -> dict[str, Any]:
        """The URL's parts as Celery reads them. Redis's own parser has other TLS options."""
        return kombu.Connection(self._url).info()

    @property
    def _channel(self) -> str:
        """A channel belongs to the whole server, so its name must tell the databases apart."""
        return f"dobon:{self._broker['virtual_host'].strip('/') or 0}"

    @property
    def _options(self) -> dict[str, Any]:
        return {
            "host": self._broker["hostname"],
            "port": self._broker["port"],
            "username": self._broker["userid"],
            "password": self._broker["password"],
            "ssl": bool(self._broker["ssl"]),
            **(self._broker["ssl"] or {}),
            "socket_timeout": _TIMEOUT_SECONDS,
            "socket_connect_timeout": _TIMEOUT_SECONDS,
            "retry": None,  # the callers reconnect, and log that they had to
        }

    @contextmanager
    def sending(self) -> Iterator[Callable[[str], object]]:
        with redis.Redis(**self._options, single_connection_client=True) as client:
            yield partial(client.publish, self._channel)

    async def listen(self, on_ready: Callable[[], None], on_message: Callable[[str], None]) -> None:
        async with redis.asyncio.Redis(**self._options) as client, client.pubsub() as subscription:
            await subscription.subscribe(self._channel)
            while True:
                reply = await subscription.get_message(timeout=_PING_SECONDS)
                if reply is None:  # a dead connection is silent too
                    await subscription.ping()
                    async with asyncio.timeout(_TIMEOUT_SECONDS):
                        reply = await subscription.get_message(timeout=None)
                match reply:
                    case {"type": "subscribe"}:
                        on_ready()
                    case {"type": "message", "data": bytes(message)}:
                        on_message(message.decode(errors="replace"))
