"""What a decision of the `hard` bot costs in CPU: .venv/bin/python -m tests.load.hard_cost

The first decision under each set of rules also builds its tables, and is counted.
"""

import time
from random import Random

from msgspec.structs import replace

import games.bots.montecarlo.evaluate  # noqa: F401 - a worker loads it once
from games.bots import easy, hard
from games.rules.options import DEN, DOBON
from games.rules.round.deal import deal
from tests.load.report import machine, spread
from tests.support.played_rounds import moments, seen

DECISIONS = 200
LONG_ROUNDS = {"hand_limit": None, "empty_stock": "reshuffle", "eight": "wild_suit"}
TABLES = {
    "Dobon, 4 seats": (DOBON, 4),
    "Den, 4 seats": (DEN, 4),
    "Dobon, 8 seats, hands of 5, long rounds": (replace(DOBON, hand_size=5, **LONG_ROUNDS), 8),
    "Dobon, 2 seats, hands of 7, long rounds": (replace(DOBON, hand_size=7, **LONG_ROUNDS), 2),
}


def costs(rules, players):
    """Two lists of CPU milliseconds: for turns that offer a choice, and for answers to windows."""
    rng, turns, windows = Random(0), [], []
    while len(turns) < DECISIONS:
        for round, events in moments(*deal(rules, players, str(rng.random())), rng, easy.choose):
            if round.result or len(turns) == DECISIONS:
                break
            position, start = seen(round, events), time.process_time()
            hard.choose(position, rng)
            if round.in_window or len(position.legal) > 1:
                (windows if round.in_window else turns).append(1000 * (time.process_time() - start))
    return turns, windows


if __name__ == "__main__":
    print(machine())
    for name, table in TABLES.items():
        turns, windows = costs(*table)
        print(f"{name}\n  turns: {spread(turns)}")
        print(f"  windows: {spread(windows)}")
