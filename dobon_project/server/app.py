"""The ASGI application of a web process: its layers, and its lifespan."""

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from dobon_project.core.asgi import AsgiScope, Receive, Send
from dobon_project.core.monitoring.access_log import AccessLog
from dobon_project.core.monitoring.middleware import instrument
from dobon_project.core.realtime.hub import Hub
from games.services.timers.unserved_moves import UnservedMoves

from .background import BackgroundThreads
from .move_tracking import MoveTrackingBridge
from .realtime_app import RealtimeApp


class WebApplication:
    """A request passes the proxy headers, logging and metrics, `RealtimeApp`, and then Django."""

    def __init__(self) -> None:
        moves = UnservedMoves()
        self._background = BackgroundThreads(moves)
        self._hub = Hub()
        self._access_log = AccessLog(as_json=settings.LOG_FORMAT == "json")
        realtime = RealtimeApp(MoveTrackingBridge(settings.WEB_THREADS, moves), self._hub)
        self._http = ProxyHeadersMiddleware(
            instrument(realtime, self._access_log if settings.LOG_LEVEL == "info" else None),
            trusted_hosts=[str(network) for network in settings.TRUSTED_PROXIES],
        )

    async def __call__(self, scope: AsgiScope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._run_lifespan(receive, send)
        elif scope["type"] == "http":
            self._background.start()  # for servers that send no lifespan events, such as Daphne
            await self._http(scope, receive, send)

    def drain(self) -> None:
        """Stop the heartbeat and end every stream and long poll, so that clients reconnect.

        Call it as soon as the server stops accepting connections. The lifespan's shutdown event
        comes only after the open connections have closed, and a stream never closes by itself.
        """
        self._background.stop_heartbeat()
        self._hub.close()

    async def _run_lifespan(self, receive: Receive, send: Send) -> None:
        await receive()  # lifespan.startup
        self._background.start()
        try:
            await send({"type": "lifespan.startup.complete"})
            await receive()  # lifespan.shutdown
        finally:
            self.drain()
            self._background.stop_metrics()
            self._access_log.flush()
        await send({"type": "lifespan.shutdown.complete"})
