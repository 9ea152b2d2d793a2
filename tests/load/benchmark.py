"""How many moves a second, beside boardgame.io and beside PostgreSQL alone?

    .venv/bin/python -m tests.load.benchmark

It needs Node and npm. The sides take turns on one PostgreSQL server, and each figure is the
median of a side's runs. Each ratio is the median of the ratios of neighbouring runs, which the
machine's changing speed affects alike. Dobon's processes are paused while it is not their turn.
"""

from collections import defaultdict
from statistics import median

from tests.load.floor import Floor
from tests.load.load import TABLES, Players, paused
from tests.load.peer import peer_beside
from tests.load.report import machine
from tests.support.service import fresh_service

RUNS, SECONDS = 7, 12
# Every limit is checked and charged, but none is reached.
LIMITS = {"DOBON_THROTTLE": "on", "DOBON_LIMITS": "account=1000000/minute"}
RATIOS = [("moves/s", "peer"), ("p99 ms", "peer"), ("moves/s", "floor")]

FIGURES = {
    "moves/s": lambda run: run.rate,
    "p50 ms": lambda run: run.percentile(50),
    "p99 ms": lambda run: run.percentile(99),
    "server CPU ms": lambda run: run.server_cpu,
    "(database's)": lambda run: run.cpu["database"],
    "client CPU ms": lambda run: run.cpu["clients"],
}


def run_alternately(service):
    """Runs each side in turn, several times, and returns the runs by the side's name."""
    for setting in ("fsync", "synchronous_commit"):
        assert service.sql(f"SHOW {setting}") == [("on",)]
    players, results = Players(service), defaultdict(list)
    floor = Floor(players)
    with peer_beside(service) as play_on_peer:
        for _ in range(RUNS):
            results["Dobon"].append(players.play(seconds=SECONDS, keys=True))
            with paused(service):
                results["peer"].append(play_on_peer(seconds=SECONDS, tables=TABLES))
                results["floor"].append(floor.play(SECONDS // 4))
    return results


def report(results):
    medians = {
        side: {name: median(map(figure, runs)) for name, figure in FIGURES.items()}
        for side, runs in results.items()
    }
    print(f"{'':9}", *(f"{name:>14}" for name in FIGURES), " moves/s in each run")
    for side, figures in medians.items():
        rates = (f"{run.rate:.0f}" for run in results[side])
        print(f"{side:9}", *(f"{figure:14.2f}" for figure in figures.values()), "", *rates)
    for side in ("Dobon", "peer"):
        lengths = [length for run in results[side] for length in run.lengths]
        refused = sum(run.refused for run in results[side])
        print(
            f"{side}: {len(lengths)} games of about {median(lengths):.0f} moves, {refused} refused"
        )

    for name, other in RATIOS:
        pairs = zip(results["Dobon"], results[other], strict=True)
        ratios = [FIGURES[name](ours) / FIGURES[name](theirs) for ours, theirs in pairs]
        print(f"{name} against the {other}: {median(ratios):.2f}")
        print("    in each pair:", *(f"{ratio:.2f}" for ratio in ratios))


def main():
    print(f"{machine()}; {TABLES} tables, {RUNS} runs of {SECONDS} s")
    with fresh_service(**LIMITS) as service:
        report(run_alternately(service.start()))


if __name__ == "__main__":
    main()
