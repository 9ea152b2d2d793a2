"""Checks of the settings: at start-up, and for `dobon check --deploy`."""

from typing import Any

from django.conf import settings
from django.core import checks

import accounts.rate_limits
import games.rate_limits

from .core.api import throttling
from .core.api.limit_settings import Quota
from .core.realtime import stream_limits


def default_quotas() -> dict[str, Quota]:
    """Return the default of every limit that DOBON_LIMITS can change, by its name."""
    modules = (throttling, stream_limits, accounts.rate_limits, games.rate_limits)
    values = [value for module in modules for value in vars(module).values()]
    ceilings = [value.ceiling for value in values if isinstance(value, throttling.RateLimit)]
    return {
        limit.name: limit.default
        for limit in (*values, *ceilings)
        if isinstance(limit, throttling.RateLimit | throttling.CountLimit)
    }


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
    }
    return [
        checks.Warning(risk, hint, id=f"dobon.{number}")
        for number, (is_run, risk, hint) in risks.items()
        if is_run
    ]
