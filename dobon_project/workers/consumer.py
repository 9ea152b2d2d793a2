"""How a worker connects to the broker, whichever broker that is."""

import logging
from typing import Any, Final

from celery.worker import consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection

_MAX_BACKLOG: Final = 100

logger = logging.getLogger(__name__)


class Consumer(consumer.Consumer):
    """Retries a lost broker every second. Celery's default backs off to half a minute."""

    def ensure_connected(self, conn: Connection) -> Connection:
        def complain(error: Exception, interval: float) -> None:
            logger.warning("The broker is not answering: %s", error)

        conn.ensure_connection(complain, interval_start=1, interval_step=0, callback=maybe_shutdown)
        self._drop_backlog(conn)
        return super().ensure_connected(conn)

    def _drop_backlog(self, conn: Connection) -> None:
        """Empty a long queue unread. The next sweep queues again whatever is still due."""
        channel: Any = conn.default_channel
        for queue in self.app.amqp.queues.consume_from:
            declared: Any = self.app.amqp.queues[queue].bind(channel).queue_declare()
            if declared.message_count > _MAX_BACKLOG:
                channel.queue_purge(queue)
