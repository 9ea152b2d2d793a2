"""Reading CELERY_BROKER_URL as Celery does."""

from typing import Any

import kombu
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured


def check_broker_url() -> None:
    """Fail at start-up on a malformed URL, because kombu's own error can quote the password."""
    if not settings.EMBEDDED_BROKER:
        read_broker_urls(settings.CELERY_BROKER_URL)


def read_broker_urls(text: str) -> list[dict[str, Any]]:
    """Return the parts of each URL. Semicolons separate those that Celery fails over between."""
    if text[:1].isspace():  # kombu would connect to localhost
        raise ImproperlyConfigured("CELERY_BROKER_URL starts with a space")
    try:
        return [kombu.Connection(url).info() for url in text.split(";")]
    except ValueError:  # its message quotes what it took for the port
        fault = "has a malformed host or port; in a password, write / as %2F, ? as %3F and # as %23"
    except (KeyError, TypeError):
        fault = "has an unknown scheme or parameter; ssl_cert_reqs is required, optional or none"
    raise ImproperlyConfigured(f"CELERY_BROKER_URL {fault}")
