"""Messages between processes through Redis's PUBLISH and SUBSCRIBE.

It uses redis-py's bare connections, which take half the CPU of its clients and never retry.
"""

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

    @contextmanager
    def sending(self) -> Iterator[Callable[[str], object]]:
        kind = redis.SSLConnection if self._broker["ssl"] else redis.Connection
        connection = kind(**self._options, socket_timeout=_TIMEOUT_SECONDS)
        try:
            yield partial(_publish, connection, self._channel)
        finally:
            connection.disconnect()  # type: ignore[no-untyped-call]

    async def listen(self, on_ready: Callable[[], None], on_message: Callable[[str], None]) -> None:
        kind = redis.asyncio.SSLConnection if self._broker["ssl"] else redis.asyncio.Connection
        connection = kind(**self._options, socket_timeout=None)
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await connection.send_command("SUBSCRIBE", self._channel)
                await connection.read_response()
            on_ready()
            await _receive(connection, on_message)
        finally:
            await connection.disconnect(nowait=True)

    @cached_property
    def _broker(self) -> dict[str, Any]:
        """The URL's parts as Celery reads them. redis-py's own parser has other TLS options."""
        return kombu.Connection(self._url).info()

    @property
    def _channel(self) -> str:
        """A channel belongs to the whole server, so its name must tell the databases apart."""
        return f"dobon:{self._broker['virtual_host'].strip('/') or 0}"

    @property
    def _options(self) -> dict[str, Any]:
        return {
            "host": self._broker["hostname"],
            "port": self._broker["port"] or 6379,
            "username": self._broker["userid"],
            "password": self._broker["password"],
            **(self._broker["ssl"] or {}),
            "socket_connect_timeout": _TIMEOUT_SECONDS,
            "protocol": 2,  # in which a message is an ordinary reply
        }


def _publish(connection: redis.Connection, channel: str, message: str) -> None:
    connection.send_command("PUBLISH", channel, message)  # type: ignore[no-untyped-call]
    connection.read_response()


async def _receive(connection: redis.asyncio.Connection, on_message: Callable[[str], None]) -> None:
    """Receive messages until the connection fails, or leaves a ping unanswered for ten seconds."""
    while True:
        has_answered = False
        await connection.send_command("PING")
        try:
            async with asyncio.timeout(_PING_SECONDS):
                while True:
                    # The time-out must leave the connection open. The parser keeps a partial reply.
                    match await connection.read_response(disconnect_on_error=False):
                        case [b"message", _, message]:
                            on_message(message.decode(errors="replace"))
                        case [b"pong", _]:
                            has_answered = True
        except TimeoutError:
            if not has_answered:
                raise redis.TimeoutError("the server has stopped answering") from None
