"""One load's trial: the bystander's times without and with the load, and what went wrong."""

import time
from collections import Counter
from contextlib import contextmanager

from .bystander import bystander
from .clients import NO_REPLY, Client

QUIET_SECONDS = 2.5
AFTERWARDS_SECONDS = 0.5
MOST_TIMES_SLOWER = 5
ALWAYS_FAST_ENOUGH_MS = 150


class Trial:
    def __init__(self, service):
        self.service = service
        self.notes, self.faults = [], []
        self._statuses = []

    def client(self, address=None):
        """A client with no token. By default, no other client has its address."""
        return Client(self.service.address, self._statuses, address)

    def guest(self):
        client = self.client()
        return client.use(client.post("/guests"))

    def note(self, text):
        self.notes.append(text)

    def expect(self, condition, fault):
        if not condition:
            self.faults.append(fault)

    @contextmanager
    def measured(self, *, stops_every_table=False):
        """The bystander plays in quiet, and then during the block, which applies the load."""
        with bystander(self.guest(), self.guest()) as record:
            time.sleep(QUIET_SECONDS)
            self._statuses.clear()
            began = time.monotonic()
            yield
            self.seconds, self.statuses = time.monotonic() - began, Counter(self._statuses)
            time.sleep(AFTERWARDS_SECONDS)
        self.quiet = [timing for timing in record.timings if timing.ended_at < began]
        self.loaded = [timing for timing in record.timings if timing.ended_at >= began]
        self.time_outs = record.time_outs
        self.expect(not self.time_outs, "the bystander was timed out")
        self.expect(self.loaded[-1].status == 200, "the bystander could not move afterwards")
        statuses = Counter(timing.status for timing in self.loaded)
        if stops_every_table:
            self.within_bound = None
            self.note(f"the bystander's moves got {counted(statuses)}")
            self.expect(statuses[503], "no move got 503")
            self.expect(not statuses[500], "a move got 500")
        else:
            bound = max(MOST_TIMES_SLOWER * slowest_ms(self.quiet), ALWAYS_FAST_ENOUGH_MS)
            self.within_bound = slowest_ms(self.loaded) <= bound
            self.expect(self.within_bound, "the bystander was slowed")
            self.expect(set(statuses) == {200}, f"the bystander's moves got {counted(statuses)}")


def slowest_ms(timings):
    """The longest that a move took to be both answered and seen by the other player."""
    return 1000 * max(timing.ended_at - timing.sent_at for timing in timings)


def slowest_reply_ms(timings):
    return 1000 * max(timing.replied_at - timing.sent_at for timing in timings)


def counted(statuses):
    names = {NO_REPLY: "no reply"}
    return ", ".join(f"{n} × {names.get(status, status)}" for status, n in sorted(statuses.items()))
