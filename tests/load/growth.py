"""Does a move cost more late in a game, or in a larger service?

    .venv/bin/python -m tests.load.growth

The cost is the CPU of the service and its database. The two sides of each comparison take turns.
"""

from statistics import median

from tests.load.copies import add_waiting_games, copy_games
from tests.load.load import Players, paused
from tests.load.report import machine
from tests.support.service import fresh_service

FEW, MANY = 10_000, 100_000
LONG_DEADLINES = {"turn_seconds": 3600, "reaction_seconds": 3600}


def compare(name, pairs):
    small, large = (median(run.server_cpu for run in runs) for runs in zip(*pairs, strict=True))
    print(f"{name}: {large:.2f} against {small:.2f} ms a move, {large / small:.2f}")


def by_round(service, runs=9):
    """Both sides play a game's last round, from copies of games that were really played to it."""
    players = Players(service)
    late = players.open_games(rounds=100, **LONG_DEADLINES)
    players.play(games=late, until_round=100)
    for games in copy_games(service, late, runs):
        early = players.open_games(rounds=1, **LONG_DEADLINES)
        yield players.play(games=early), players.play(games=games)


def by_size(small, large, runs=5):
    add_waiting_games(small, FEW)
    add_waiting_games(large, MANY)
    sides = [(Players(small), large), (Players(large), small)]

    def play_alone(players, other):
        with paused(other):
            return players.play(seconds=6)

    return [[play_alone(*side) for side in sides] for _ in range(runs)]


def main():
    print(machine())
    with fresh_service() as service:
        compare("round 100 against round 1", by_round(service.start()))
    with fresh_service() as small, fresh_service() as large:
        compare(f"{MANY:,} games against {FEW:,}", by_size(small.start(), large.start()))


if __name__ == "__main__":
    main()
