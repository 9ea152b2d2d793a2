"""How many moves a second, beside boardgame.io and beside PostgreSQL alone?

    .venv/bin/python -m tests.load.benchmark

It needs Node and npm. The three take turns on one PostgreSQL server, and each figure is the
median of their runs. Dobon's processes are paused while it is not their turn.
"""

from statistics import median

from tests.load.floor import Floor
from tests.load.load import TABLES, Players, paused
from tests.load.peer import peer_beside
from tests.load.report import machine
from tests.support.service import fresh_service

RUNS, SECONDS = 5, 15
TARGET_OF_PEER, TARGET_OF_FLOOR = 1.5, 0.25

FIGURES = {
    "moves/s": lambda run: run.rate,
    "p50 ms": lambda run: run.percentile(50),
    "p99 ms": lambda run: run.percentile(99),
    "server CPU ms": lambda run: run.server_cpu,
    "(database's)": lambda run: run.cpu["database"],
    "client CPU ms": lambda run: run.cpu["clients"],
}


def take_turns(service, runs, seconds, tables=TABLES):
    """Each side's runs, by its name."""
    for setting in ("fsync", "synchronous_commit"):
        assert service.sql(f"SHOW {setting}") == [("on",)]
    players, results = Players(service, tables), {"Dobon": [], "peer": [], "floor": []}
    floor = Floor(players)
    with peer_beside(service) as play_on_peer:
        for _ in range(runs):
            results["Dobon"].append(players.play(seconds=seconds))
            with paused(service):
                results["peer"].append(play_on_peer(seconds=seconds, tables=tables))
                results["floor"].append(floor.play(seconds))
    return results


def report(results):
    medians = {
        side: {name: median(map(figure, runs)) for name, figure in FIGURES.items()}
        for side, runs in results.items()
    }
    print(f"{'':6}", *(f"{name:>14}" for name in FIGURES), " moves/s in each run")
    for side, figures in medians.items():
        rates = (f"{run.rate:.0f}" for run in results[side])
        print(f"{side:6}", *(f"{figure:14.2f}" for figure in figures.values()), "", *rates)
    for side in ("Dobon", "peer"):
        lengths = [length for run in results[side] for length in run.lengths]
        refused = sum(run.refused for run in results[side])
        print(
            f"{side}: {len(lengths)} games of about {median(lengths):.0f} moves, {refused} refused"
        )

    def ratio(name, side):
        return medians["Dobon"][name] / medians[side][name]

    print(f"moves/s against the peer: {ratio('moves/s', 'peer'):.2f} (target {TARGET_OF_PEER})")
    print(f"p99 against the peer: {ratio('p99 ms', 'peer'):.2f} (target under 1)")
    print(f"moves/s against the floor: {ratio('moves/s', 'floor'):.2f} (target {TARGET_OF_FLOOR})")


def main():
    print(f"{machine()}; {TABLES} tables, {RUNS} runs of {SECONDS} s")
    with fresh_service() as service:
        report(take_turns(service.start(), RUNS, SECONDS))


if __name__ == "__main__":
    main()
