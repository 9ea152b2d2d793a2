"""Rate limits for particular games routes, on top of the limit that every request has."""

from datetime import timedelta
from typing import Final

from dobon_project.core.api.rate_limiting.throttling import AddressLimit, CountLimit, RateLimit

INVITATION_PER_ADDRESS: Final = AddressLimit("invitation-address", 1200, timedelta(hours=1))
INVITATION: Final = RateLimit("invitation", 60, timedelta(hours=1), INVITATION_PER_ADDRESS)

CLUB_PER_ADDRESS: Final = AddressLimit("club-address", 1200, timedelta(hours=1))
CLUB: Final = RateLimit("club", 60, timedelta(hours=1), CLUB_PER_ADDRESS)

REPORT_PER_ADDRESS: Final = AddressLimit("report-address", 200, timedelta(days=1))
REPORT: Final = RateLimit("report", 20, timedelta(days=1), REPORT_PER_ADDRESS)

HINT_PER_ADDRESS: Final = AddressLimit("hint-address", 600, timedelta(minutes=1))
HINT: Final = RateLimit("hint", 30, timedelta(minutes=1), HINT_PER_ADDRESS)

# An export, of a game or of an account, is charged by its length.
EXPORT_PER_ADDRESS: Final = AddressLimit("export-address", 600, timedelta(minutes=1))
EXPORT: Final = RateLimit("export", 120, timedelta(minutes=1), EXPORT_PER_ADDRESS)

# A review is charged once, by its length.
REVIEW_PER_ADDRESS: Final = AddressLimit("review-address", 20_000, timedelta(hours=1))
REVIEW: Final = RateLimit("review", 2000, timedelta(hours=1), REVIEW_PER_ADDRESS)

OPEN_GAMES: Final = CountLimit("games", 100)
CLUBS: Final = CountLimit("clubs", 20)
CLUB_MEMBERS: Final = CountLimit("club-members", 200)
BLOCKS: Final = CountLimit("blocks", 1000)


def export_cost(rows: int) -> int:
    return 1 + rows // 1000


def review_cost(log_length: int, players: int) -> int:
    """One seat's share of the log, which is a little more than its number of decisions."""
    return 1 + log_length // players
