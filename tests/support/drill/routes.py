"""Where a table's moves and streams go. Each route gives the prefix for a request's path."""

from collections import Counter
from itertools import cycle


class ThroughProxy:
    def __init__(self):
        self.accepted_moves = Counter()  # by prefix

    def for_move(self):
        return ""

    def for_stream(self, seat):
        return ""


class InTurn:
    """Two web processes take the moves in turn, so neither one's last state is ever current."""

    def __init__(self, webs):
        self.accepted_moves = Counter()  # by prefix
        self._prefixes = [f"http://{web.address}:8000/api/v1" for web in webs[:2]]
        self._turns = cycle(self._prefixes)

    def for_move(self):
        return next(self._turns)

    def for_repeat(self, prefix):
        """An accepted move is sent again to the process that has not seen its key."""
        (other,) = set(self._prefixes) - {prefix}
        return other

    def for_stream(self, seat):
        return self._prefixes[seat % 2]
