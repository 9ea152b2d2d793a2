"""Whether a vacation applies to a player's seat."""

from datetime import datetime

from accounts.models import Account
from games.rules.match.state import Match


def vacation_end(account: Account, match: Match) -> datetime | None:
    """When the account's current vacation ends. None if it has none, or the game is live."""
    current = account.vacations.current() if match.setup.pace == "correspondence" else None
    return current.ends_at if current else None
