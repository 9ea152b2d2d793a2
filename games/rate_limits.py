"""The games' own rate limits, on top of those that every request has."""

from datetime import timedelta
from typing import Final

from dobon_project.core.api.throttling import Rate

INVITATION: Final = Rate("invitation", 60, timedelta(hours=1))
HINT: Final = Rate("hint", 30, timedelta(minutes=1))
