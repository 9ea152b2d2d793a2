"""What every long-running part of the service does about its logs and metrics."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from .metrics_store import storing_metrics

logger = logging.getLogger(__name__)


@contextmanager
def monitored(role: str) -> Iterator[None]:
    logging.captureWarnings(True)
    logger.info("%s started", role)
    with storing_metrics(role) if settings.METRICS_TOKEN else nullcontext():
        try:
            yield
        except ImproperlyConfigured:
            raise  # for the command to say in one line
        except Exception:
            logger.exception("%s failed", role)
            raise SystemExit(1) from None
        finally:
            logger.info("%s stopped", role)
