"""The games' own rate limits, on top of those that every request has."""

from datetime import timedelta
from typing import Final

from dobon_project.core.api.throttling import RateLimit

INVITATION: Final = RateLimit("invitation", 60, timedelta(hours=1))
HINT: Final = RateLimit("hint", 30, timedelta(minutes=1))
