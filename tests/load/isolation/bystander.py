"""The table whose moves are timed. It has a process of its own, so no load shares its GIL."""

import json
import multiprocessing
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from threading import Condition, Thread
from typing import NamedTuple

from tests.support.playing import eager

TABLE = {
    "players": 2,
    "rounds": 100,
    "turn_seconds": 2,
    "reaction_seconds": 2,
    "break_seconds": 0,
}
PAUSE_SECONDS = 0.05
RETRY_SECONDS = 0.25
STREAM_SECONDS = 20  # a move that the other stream never brings is timed at this
WARM_UP_MOVES = 5


class Timing(NamedTuple):
    """One attempt at a move. The times are time.monotonic()'s, which processes share."""

    status: int
    sent_at: float
    replied_at: float
    streamed_at: float  # when the other player had it; for a refused move, the same as `replied_at`

    @property
    def ended_at(self):
        return max(self.replied_at, self.streamed_at)


@dataclass
class Record:
    timings: list = field(default_factory=list)
    time_outs: int = 0


class Seat:
    """A player, who follows the game on a stream and reopens that if it ends."""

    def __init__(self, client, path):
        self.client, self.path = client, path
        self.view, self.view_at, self.time_outs = {"seq": 0}, 0, 0
        self._updated = Condition()
        Thread(target=self._follow, daemon=True).start()

    def await_event(self, seq):
        """Returns the time at which the stream brought that event."""
        with self._updated:
            arrived = self._updated.wait_for(lambda: self.view["seq"] >= seq, STREAM_SECONDS)
            return self.view_at if arrived else time.monotonic()

    def _follow(self):
        while True:
            with suppress(OSError, HTTPException), closing(self.client.connect()) as connection:
                url = f"/api/v1{self.path}/stream?after={self.view['seq']}"
                connection.request("GET", url, headers=self.client.headers)
                for line in connection.getresponse():
                    if line.startswith(b"data: "):
                        self._receive(json.loads(line.removeprefix(b"data: ")))
            time.sleep(RETRY_SECONDS)

    def _receive(self, update):
        with self._updated:
            self.view, self.view_at = update["game"], time.monotonic()
            self.time_outs += sum(event["type"] == "timed_out" for event in update["events"])
            self._updated.notify_all()


@contextmanager
def bystander(host, guest):
    """These two play during the block. It yields a Record, which is filled in at the end."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_play, args=(host, guest, theirs), daemon=True)
    process.start()
    theirs.close()
    record = Record()
    try:
        ours.recv()
        yield record
        ours.send("stop")
        record.timings, record.time_outs = ours.recv()
        process.join()
    finally:
        process.kill()


def _play(host, guest, parent):
    path = host.create_game(TABLE)
    seq = guest.post(f"{path}/join").json()["seq"]
    seats = [Seat(host, path), Seat(guest, path)]
    for seat in seats:
        seat.await_event(seq)
    for _ in range(WARM_UP_MOVES):
        _move(seats)
    parent.send("playing")
    timings = []
    while not parent.poll(PAUSE_SECONDS):
        if timing := _move(seats):
            timings.append(timing)
            if timing.status != 200:
                time.sleep(RETRY_SECONDS)
    parent.send((timings, seats[0].time_outs))
    for seat in seats:
        seat.client.post(f"{path}/leave")


def _move(seats):
    """Makes and times the move that is due. Returns None if no player has one."""
    for mover, other in (seats, reversed(seats)):
        if legal := mover.view["you"]["legal"]:
            move, sent_at = eager(legal), time.monotonic()
            reply = mover.client.post(f"{mover.path}/moves", move, key=f"move-{mover.view['seq']}")
            replied_at = streamed_at = time.monotonic()
            if reply.ok:
                seq = reply.json()["seq"]
                streamed_at = other.await_event(seq)
                mover.await_event(seq)
            return Timing(reply.status, sent_at, replied_at, streamed_at)
    return None
