from datetime import UTC, datetime, timedelta


class Clock:
    """A fake `timezone.now`, which changes only when a test advances it."""

    def __init__(self):
        self.now = datetime(2027, 1, 5, 10, tzinfo=UTC)

    def advance(self, seconds=0, **longer):
        self.now += timedelta(seconds=seconds, **longer)
