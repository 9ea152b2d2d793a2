"""Logs the start and the end of a long-running process."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ImproperlyConfigured

logger = logging.getLogger(__name__)


@contextmanager
def logged_process(role: str) -> Iterator[None]:
    """Send warnings and a fatal error to the log, so that they are in the log's format."""
    logging.captureWarnings(True)
    logger.info("%s started", role)
    try:
        yield
    except ImproperlyConfigured:
        raise  # `dobon` prints this one as a single line
    except Exception:
        logger.exception("%s failed", role)
        raise SystemExit(1) from None
    finally:
        logger.info("%s stopped", role)
