"""Runs the application under uvicorn, tuned for connections that stay open."""

import gc
import resource
import signal
import socket
from contextlib import suppress
from typing import Final

import uvicorn

from dobon_project.core.monitoring.process import logged_process

from .app import WebApplication
from .protocol import HttpProtocol

_GRACEFUL_SHUTDOWN_SECONDS: Final = 10  # for requests in flight to finish
_SEND_BUFFER_BYTES: Final = 128 * 1024
_UNACKNOWLEDGED_MS: Final = 30_000


class _DrainingServer(uvicorn.Server):
    """Ends the streams before it waits for connections to close."""

    def __init__(self, config: uvicorn.Config, application: WebApplication) -> None:
        super().__init__(config)
        self._application = application

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._application.drain()
        await super().shutdown(sockets)


def run_server(application: WebApplication, listener: socket.socket) -> None:
    # Each stream is an open file, and the usual limit is 1024.
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with suppress(ValueError):  # macOS reports no ceiling, yet refuses "unlimited"
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # Accepted connections inherit these options. The kernel would otherwise buffer megabytes for a
    # stalled client, and take a quarter of an hour to give up on one that has vanished.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    config = uvicorn.Config(
        application,
        interface="asgi3",
        http=HttpProtocol,
        ws="none",
        proxy_headers=False,  # the application reads them
        log_config=None,
        access_log=False,  # a stream's URL can hold a stream ticket
        server_header=False,
        timeout_graceful_shutdown=_GRACEFUL_SHUTDOWN_SECONDS,
    )
    gc.freeze()  # objects loaded by now are permanent, so collections can skip them
    gc.set_threshold(10_000)  # the default would start a collection every few requests
    server = _DrainingServer(config, application)
    # uvicorn re-raises the signal after it stops. With the default handler, that would kill the
    # process before it logged its end.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    with logged_process("web"):
        server.run(sockets=[listener])
