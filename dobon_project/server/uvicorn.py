"""uvicorn, set up for connections that stay open."""

import asyncio
import gc
import resource
import signal
import socket
from contextlib import suppress
from typing import Final

import uvicorn
from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from dobon_project.core.asgi import AsgiApp
from dobon_project.core.db.backend.freeze_detector import start_freeze_detector
from dobon_project.core.db.connections import connection_string
from dobon_project.core.monitoring.access_log import AccessLog
from dobon_project.core.monitoring.middleware import instrument
from dobon_project.core.monitoring.process import monitored
from dobon_project.core.realtime.hub import Hub
from games.services.timers.web_heartbeat import WebHeartbeat

STALL_SECONDS: Final = 10
_GRACEFUL_SHUTDOWN_SECONDS: Final = 10  # for requests in flight, once it is asked to stop
_SEND_BUFFER_BYTES: Final = 128 * 1024
_UNACKNOWLEDGED_MS: Final = 30_000


class _DropStalledClients(HttpToolsProtocol):
    """Drops a client that has stopped reading. It can resume from where it really got to."""

    _stalled: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect_progress(float("inf"))

    def _expect_progress(self, unsent_before: float) -> None:
        unsent = self.transport.get_write_buffer_size()
        if unsent >= unsent_before:
            self.transport.abort()
        else:
            self._stalled = self.loop.call_later(STALL_SECONDS, self._expect_progress, unsent)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, hub: Hub) -> None:
        super().__init__(config)
        self._hub = hub
        self._beacon = WebHeartbeat()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        start_freeze_detector(connection_string())
        self._beacon.start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._beacon.stop()
        self._hub.close()  # or it would wait for streams that never end
        await super().shutdown(sockets)


def run_server(application: AsgiApp, hub: Hub, listener: socket.socket) -> None:
    # Each stream is an open file, and the usual limit is 1024.
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with suppress(ValueError):  # macOS reports no ceiling, yet refuses "unlimited"
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # Connections inherit these. The kernel would otherwise buffer megabytes for a stalled
    # client, and take a quarter of an hour to give up on one that has vanished.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    log = AccessLog(as_json=settings.LOG_FORMAT == "json")
    config = uvicorn.Config(
        instrument(application, log if settings.LOG_LEVEL == "info" else None),
        interface="asgi3",
        http=_DropStalledClients,
        ws="none",
        forwarded_allow_ips=[str(network) for network in settings.TRUSTED_PROXIES],
        log_config=None,
        access_log=False,  # a stream's URL can hold a ticket
        server_header=False,
        timeout_graceful_shutdown=_GRACEFUL_SHUTDOWN_SECONDS,
    )
    gc.freeze()  # what is loaded by now stays, so collections need not walk it
    gc.set_threshold(10_000)  # or every few requests would start one
    server = _Server(config, hub)
    # uvicorn raises the signal again when it is done, which would otherwise end the process.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    with monitored("web"):
        server.run(sockets=[listener])
        log.flush()
