"""How many moves a second, beside boardgame.io and beside PostgreSQL alone?

    .venv/bin/python -m tests.load.benchmark

It needs Node and npm. The sides take turns, and each figure is the median of a side's runs.
A Dobon service's processes are paused while it is not their turn.
"""

from collections import defaultdict
from itertools import product
from statistics import median

from tests.load.floor import Floor
from tests.load.load import TABLES, Players, paused
from tests.load.peer import peer_beside
from tests.load.report import machine
from tests.support.service import fresh_service

RUNS, SECONDS = 5, 15
TARGETS = [("moves/s", "peer", 1.5), ("p99 ms", "peer", "under 1"), ("moves/s", "floor", 0.25)]

FIGURES = {
    "moves/s": lambda run: run.rate,
    "p50 ms": lambda run: run.percentile(50),
    "p99 ms": lambda run: run.percentile(99),
    "server CPU ms": lambda run: run.server_cpu,
    "(database's)": lambda run: run.cpu["database"],
    "client CPU ms": lambda run: run.cpu["clients"],
}


def take_turns(one, two):
    """Each side's runs. The peer and the floor use the PostgreSQL server of `one`."""
    for service, setting in product((one, two), ("fsync", "synchronous_commit")):
        assert service.sql(f"SHOW {setting}") == [("on",)]
    on_one, on_two, results = Players(one), Players(two), defaultdict(list)
    floor = Floor(on_one)
    with peer_beside(one) as play_on_peer:
        for _ in range(RUNS):
            with paused(two):
                results["--web 1"].append(on_one.play(seconds=SECONDS))
            with paused(one), paused(two):
                results["peer"].append(play_on_peer(seconds=SECONDS, tables=TABLES))
            with paused(one):
                results["--web 2"].append(on_two.play(seconds=SECONDS))
            with paused(one), paused(two):
                results["floor"].append(floor.play(SECONDS // 2))
    return results


def report(results):
    medians = {
        side: {name: median(map(figure, runs)) for name, figure in FIGURES.items()}
        for side, runs in results.items()
    }
    print(f"{'':8}", *(f"{name:>14}" for name in FIGURES), " moves/s in each run")
    for side, figures in medians.items():
        rates = (f"{run.rate:.0f}" for run in results[side])
        print(f"{side:8}", *(f"{figure:14.2f}" for figure in figures.values()), "", *rates)
    for side in ("--web 1", "--web 2", "peer"):
        lengths = [length for run in results[side] for length in run.lengths]
        refused = sum(run.refused for run in results[side])
        print(
            f"{side}: {len(lengths)} games of about {median(lengths):.0f} moves, {refused} refused"
        )

    for ours in ("--web 1", "--web 2"):
        for name, other, target in TARGETS:
            ratio = medians[ours][name] / medians[other][name]
            print(f"{ours}: {name} against the {other} is {ratio:.2f} (target {target})")


def main():
    print(f"{machine()}; {TABLES} tables, {RUNS} runs of {SECONDS} s")
    with fresh_service() as one, fresh_service() as two:
        report(take_turns(one.start(), two.start(0, "--web=2")))


if __name__ == "__main__":
    main()
