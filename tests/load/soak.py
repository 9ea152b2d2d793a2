"""Is memory flat over ten minutes of play? .venv/bin/python -m tests.load.soak

Tables play at a steady rate, and a few more have `hard` bots, so that every worker has work.
"""

import time

from tests.load.hard_tables import tables_of
from tests.load.load import Players
from tests.load.report import machine
from tests.support.service import fresh_service

MINUTES, RATE = 10, 200


def resident_megabytes(service):
    parts = ("web", "timers", "bots", "outbox", "beat")
    return {name: service.part(name).memory_info().rss / 2**20 for name in parts}


def main():
    samples = []

    def sample_each_minute():
        for _ in range(MINUTES):
            time.sleep(60)
            samples.append(resident_megabytes(service))

    with fresh_service() as service, tables_of("hard", service.start(), count=3):
        run = Players(service).play(sample_each_minute, seconds=60 * MINUTES + 1, rate=RATE)
        ((size, moves),) = service.sql(
            "SELECT pg_database_size('dobon'), count(*) FROM games_move WHERE by = 'player'"
        )
    print(f"{machine()}; {len(run.latencies):,} moves in {len(run.lengths):,} games")
    print(f"the database holds {size / moves:.0f} bytes for each move of a player")
    print("resident MB after each minute, and the last against the first")
    for name in samples[0]:
        sizes = [sample[name] for sample in samples]
        print(f"{name:8}", *(f"{size:6.1f}" for size in sizes), f" {sizes[-1] / sizes[0]:.3f}")


if __name__ == "__main__":
    main()
