"""Runs the load generator in `players/` against a server, and meters everyone's CPU."""

import json
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlsplit

import psutil

TABLES = 20
# A live game's defaults, but for the pause between rounds, in which a table would make no load.
SETTINGS = {"players": 4, "break_seconds": 0}

_GENERATOR = Path(__file__).parent / "players/drive.mjs"


@dataclass
class Run:
    seconds: float
    latencies: list[float]  # of each move, in ms, until all four players had it
    lengths: list[int]  # of each game, in moves
    refused: int
    cpu: dict[str, float]  # in ms a move, by part

    @property
    def rate(self):
        return len(self.latencies) / self.seconds

    @property
    def server_cpu(self):
        return self.cpu["service"] + self.cpu["database"]

    def percentile(self, rank):
        return quantiles(self.latencies, n=100, method="inclusive")[rank - 1]


def cpu_seconds(processes):
    """The processes' CPU time, including that of ended children such as PostgreSQL's backends."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def database_of(service):
    postgres = service.part("postgres")
    return [postgres, *postgres.children()]


def own_processes(service):
    database = database_of(service)
    return [process for process in service.processes() if process not in database]


@contextmanager
def paused(service):
    """Suspends all but the service's database, so that its timers use no CPU meanwhile."""
    processes = own_processes(service)
    try:
        for process in processes:
            process.suspend()
        yield
    finally:
        for process in reversed(processes):
            process.resume()


def drive(job, parts, meanwhile=None):
    """Runs the load generator on `job`, and returns the `Run`.

    `parts` returns the processes to meter, by name. `meanwhile` is called in the measured time.
    """
    with subprocess.Popen(
        ["node", _GENERATOR, json.dumps(job)], stdout=subprocess.PIPE, text=True
    ) as generator:

        def cpu_at(signal):
            assert generator.stdout.readline().strip() == signal, "the load generator failed"
            metered = {**parts(), "clients": [psutil.Process(generator.pid)]}
            return {name: cpu_seconds(processes) for name, processes in metered.items()}

        try:
            before = cpu_at("begin")
            if meanwhile:
                meanwhile()
            after = cpu_at("end")
            seen = json.loads(generator.stdout.readline())
        finally:
            generator.kill()
    moves = len(seen["latencies"])
    return Run(**seen, cpu={name: (after[name] - before[name]) * 1000 / moves for name in after})


class Players:
    """Four accounts for each table, who play on a running service when asked."""

    def __init__(self, service, tables=TABLES):
        self.service, self.tables = service, tables
        with service.client() as client:
            guests = (client.post("/guests").raise_for_status() for _ in range(4 * tables))
            self.tokens = [guest.json()["token"] for guest in guests]

    def open_games(self, **settings):
        """Creates a game for each table, seats its players, and returns the games' ids."""
        games = []
        with self.service.client() as client:
            for table in range(self.tables):
                seated = self.tokens[4 * table : 4 * table + 4]
                host, *guests = ({"Authorization": f"Bearer {token}"} for token in seated)
                created = client.post("/games", json=SETTINGS | settings, headers=host)
                games.append(created.raise_for_status().json()["id"])
                for guest in guests:
                    client.post(f"/games/{games[-1]}/join", headers=guest).raise_for_status()
        return games

    def play(self, meanwhile=None, **job):
        """Plays new games for `seconds`, flat out or at a `rate`, or else plays out `games`."""
        usual = {"port": urlsplit(self.service.address).port, "tokens": self.tokens}
        usual |= {"tables": self.tables, "settings": SETTINGS, "warm_seconds": 2}
        return drive(usual | job, self._parts, meanwhile)

    def _parts(self):
        return {"service": own_processes(self.service), "database": database_of(self.service)}
