"""One drill on a stack that is up: play, kill and freeze, let the games finish, then check."""

import asyncio
import time
from collections import Counter
from random import Random

from .checks import faults_at, verify_faults
from .killer import Killer
from .tables import Table

THINK_SECONDS = (0.0, 2.0)
STUCK_SECONDS = 45  # with everything healthy, and no event at any table

# Each breaks one promise on purpose, to show that the drill notices.
SABOTAGES = {
    "lose": "PostgreSQL acknowledges commits before it writes them",
    "double": "clients retry with a new key",
    "gap": "clients resume one event too late",
    "stall": "beat is not started again after the last kill",
}


class Drill:
    def __init__(self, stack, *, games, seed, rounds=2, sabotage=None, report=print):
        self.stack, self.rounds, self.sabotage = stack, rounds, sabotage
        self.tally, self.unexpected_replies = Counter(), []
        self.killing_over = asyncio.Event()
        self.killer = Killer(stack, Random(seed), report)
        self.tables = [Table(n, stack, Random(f"{seed}:{n}"), self) for n in range(games)]

    def run(self, kills, freezes):
        """Runs the drill and returns its faults. Each begins with its kind, such as `lost:`."""
        if self.sabotage == "lose":
            self.stack.sql("ALTER SYSTEM SET synchronous_commit = off")
            self.stack.sql("ALTER SYSTEM SET wal_writer_delay = '10s'")
            self.stack.sql("SELECT pg_reload_conf()")
        asyncio.run(self._play(kills, freezes))
        return [
            *(fault for table in self.tables for fault in faults_at(table)),
            *verify_faults(self.stack),
            *(f"reply: {reply}" for reply in sorted(set(self.unexpected_replies))),
            *(f"crash: {crash}" for crash in self.killer.crashes),
        ]

    async def _play(self, kills, freezes):
        playing = asyncio.gather(*(table.play() for table in self.tables))
        await asyncio.to_thread(self.killer.run, kills, freezes)
        if self.sabotage == "stall":
            self.stack["beat"][0].kill()
        self.killing_over.set()
        events, progressed_at = 0, time.monotonic()
        while not playing.done() and time.monotonic() - progressed_at < STUCK_SECONDS:
            await asyncio.wait([playing], timeout=1)
            if self.events != events:
                events, progressed_at = self.events, time.monotonic()
        if not playing.cancel():
            playing.result()
        await asyncio.gather(playing, return_exceptions=True)

    async def think(self, rng):
        if not self.killing_over.is_set():
            await asyncio.sleep(rng.uniform(*THINK_SECONDS))

    def lets_the_clock_run(self, rng):
        return not self.killing_over.is_set() and rng.random() < 0.15

    @property
    def sides(self):
        return [seen for table in self.tables for sides in table.games.values() for seen in sides]

    @property
    def events(self):
        return sum(len(seen.events) for seen in self.sides)

    @property
    def tables_in_turn(self):
        return [table for table in self.tables if table.in_turn]

    @property
    def moves_in_turn(self):
        """How many moves each web process accepted from the tables that use them in turn."""
        moves = sum((table.route.accepted_moves for table in self.tables_in_turn), Counter())
        return list(moves.values())

    def figures(self):
        actors = self.stack.sql("SELECT by, count(*) FROM games_move GROUP BY by ORDER BY by")
        return {
            "kills": f"{self.killer.kills.total()} {dict(self.killer.kills)}",
            "freezes": f"{self.killer.freezes.total()} {dict(self.killer.freezes)}",
            "freezes that ended in a further kill": self.killer.fatal_freezes,
            "times Redis was also emptied": self.killer.redis_flushes,
            "games": sum(len(table.games) for table in self.tables),
            "moves acknowledged": sum(len(seen.moves) for seen in self.sides),
            "games sent to two web processes in turn": sum(
                len(table.games) for table in self.tables_in_turn
            ),
            "their moves acknowledged by each process": self.moves_in_turn,
            "log entries": dict(actors),
            "streams": len(self.sides),
            "events received": self.events,
            **dict(sorted(self.tally.items())),
        }
