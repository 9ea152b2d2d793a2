"""Checks of the settings: at start-up, and for `dobon check --deploy`."""

from collections.abc import Sequence
from typing import Any

import psycopg
from django.conf import settings
from django.core import checks

from .config.tls import broker_skips_verification, database_skips_verification
from .core.db.backend.pooler import NEEDS_SESSION_MODE, shares_sessions
from .core.db.connections import connection_string


@checks.register(checks.Tags.security, deploy=True)
def check_deployment(**kwargs: Any) -> list[checks.CheckMessage]:
    risks = {
        "W001": (
            "*" in settings.ALLOWED_HOSTS,
            "The service answers to any host name.",
            "Set DOBON_ALLOWED_HOSTS.",
        ),
        "W002": (
            not settings.PUBLIC_URL.startswith("https:"),
            "Players' tokens travel unencrypted.",
            "Put a TLS proxy in front, and set DOBON_PUBLIC_URL to its https: address.",
        ),
        "W003": (
            not settings.TRUSTED_PROXIES,
            "Behind a proxy, all players would share one address's rate limits.",
            "Set DOBON_TRUSTED_PROXIES.",
        ),
        "W004": (not settings.THROTTLE, "Every limit is lifted.", "Unset DOBON_THROTTLE."),
        "W005": (
            settings.EMAIL_BACKEND == "django.core.mail.backends.console.EmailBackend",
            "Mail is printed, password reset codes included, and not sent.",
            "Set DOBON_EMAIL_URL; dummymail:// discards mail.",
        ),
        "W006": (
            not settings.EMBEDDED_BROKER and broker_skips_verification(settings.CELERY_BROKER_URL),
            "The broker's TLS certificate is not verified against its host name.",
            "Use rediss://HOST?ssl_cert_reqs=required in CELERY_BROKER_URL, "
            "with &ssl_ca_certs=FILE for a private certificate authority.",
        ),
        "W007": (
            database_skips_verification(connection_string()),
            "The database's TLS certificate is not verified.",
            "Add sslmode=verify-full&sslrootcert=FILE to DATABASE_URL.",
        ),
    }
    return [
        checks.Warning(risk, hint, id=f"dobon.{number}")
        for number, (is_run, risk, hint) in risks.items()
        if is_run
    ]


@checks.register(checks.Tags.database)
def check_database(databases: Sequence[str] | None, **kwargs: Any) -> list[checks.CheckMessage]:
    """Django asks for this before `migrate`, and for `check --database default`."""
    if not databases or settings.EMBEDDED_DATABASE:
        return []
    try:
        is_shared = shares_sessions(connection_string())
    except psycopg.Error as error:
        cause = " ".join(str(error).split())
        return [checks.Error(f"Cannot reach the database: {cause}", id="dobon.E001")]
    return [checks.Warning(f"{NEEDS_SESSION_MODE}.", id="dobon.W008")] if is_shared else []
