"""The threads that a web process runs beside its requests."""

from contextlib import ExitStack

from dobon_project.core.db.backend.base import limit_lock_times
from dobon_project.core.db.backend.freeze_detector import start_freeze_detector
from dobon_project.core.db.connections import connection_string
from dobon_project.core.monitoring.metrics_store import storing_metrics
from games.services.timers.unserved_moves import UnservedMoves
from games.services.timers.web_heartbeat import WebHeartbeat


class BackgroundThreads:
    """The heartbeat, the database freeze detector and the metrics writer.

    Without the heartbeat the workers take the service to be down, and fire no deadline.
    """

    def __init__(self, moves: UnservedMoves) -> None:
        self._started = False
        self._heartbeat = WebHeartbeat(moves)
        self._metrics = ExitStack()

    def start(self) -> None:
        """Start the threads. Later calls do nothing."""
        if self._started:
            return
        self._started = True
        limit_lock_times()
        start_freeze_detector(connection_string())
        self._heartbeat.start()
        self._metrics.enter_context(storing_metrics("web"))

    def stop_heartbeat(self) -> None:
        self._heartbeat.stop()

    def stop_metrics(self) -> None:
        """Store the final metrics. The freeze detector has no stop: it ends with the process."""
        self._metrics.close()
