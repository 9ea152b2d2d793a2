"""Rate limits for particular games routes, on top of the limit that every request has."""

from datetime import timedelta
from typing import Final

from dobon_project.core.api.throttling import AddressLimit, CountLimit, RateLimit

INVITATION: Final = RateLimit("invitation", 60, timedelta(hours=1))
HINT: Final = AddressLimit("hint", 30, timedelta(minutes=1))

OPEN_GAMES: Final = CountLimit("games", 100)
