"""Rate limits for particular games routes, on top of the limit that every request has."""

from datetime import timedelta
from typing import Final

from dobon_project.core.api.throttling import RateLimit

INVITATION: Final = RateLimit("invitation", 60, timedelta(hours=1))
HINT: Final = RateLimit("hint", 30, timedelta(minutes=1))
