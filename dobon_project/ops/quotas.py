"""Every limit that DOBON_LIMITS can change."""

import accounts.rate_limits
import games.rate_limits
from dobon_project.core.api.rate_limiting import throttling
from dobon_project.core.api.rate_limiting.limit_settings import Quota
from dobon_project.core.realtime import stream_limits


def default_quotas() -> dict[str, Quota]:
    """Return each limit's default, by its name."""
    modules = (throttling, stream_limits, accounts.rate_limits, games.rate_limits)
    values = [value for module in modules for value in vars(module).values()]
    ceilings = [value.ceiling for value in values if isinstance(value, throttling.RateLimit)]
    return {
        limit.name: limit.default
        for limit in (*values, *ceilings)
        if isinstance(limit, throttling.RateLimit | throttling.CountLimit)
    }
