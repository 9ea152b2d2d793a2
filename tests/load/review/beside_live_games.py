"""Do reviews make deadlines or `hard` bots late, and how long do the reviews take?

    .venv/bin/python -m tests.load.review.beside_live_games [--reviews 10] [--tables 10]

Tables of `hard` bots play as in `tests.load.hard_tables`, first alone and then while that many
reviews of four-round games are being made at all times.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median
from threading import Event

from tests.load.hard_tables import tables_of
from tests.load.lateness import lateness
from tests.load.report import machine, p99, spread
from tests.support.bot_decisions import decisions, record_decisions
from tests.support.playing import play
from tests.support.service import eventually, fresh_service

_TABLE = {"players": 4, "bots": ["normal"] * 3, "rounds": 4, "pace": "correspondence"}


def finished_game(service):
    player = service.guest()
    path = "/games/" + player.post("/games", json=_TABLE).raise_for_status().json()["id"]
    play(path, [player])
    return player, path


def seconds_to_review(service, player, path):
    start = time.monotonic()
    eventually(lambda: player.get(f"{path}/review").status_code == 200, seconds=600, every=0.5)
    seconds = time.monotonic() - start
    # A review is made only once, so it is deleted to be made again.
    service.sql(
        """WITH gone AS (DELETE FROM games_review WHERE game_id = %s RETURNING id)
        DELETE FROM games_revieweddecision USING gone WHERE review_id = gone.id RETURNING 1""",
        path.removeprefix("/games/"),
    )
    return seconds


@contextmanager
def reviews_under_way(service, games):
    over, seconds = Event(), []

    def keep_reviewing(player, path):
        while not over.is_set():
            seconds.append(seconds_to_review(service, player, path))

    with ThreadPoolExecutor(len(games)) as threads:
        reviewing = [threads.submit(keep_reviewing, *game) for game in games]
        try:
            yield seconds
        finally:
            over.set()
    for each in reviewing:
        each.result()


def report(name, late, planned):
    print(f"{name}: lateness {spread(late)}; {planned[False]} of {planned.total()} bot moves late")


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--reviews", type=int, default=10)
    parser.add_argument("--tables", type=int, default=10)
    parser.add_argument("--deadlines", type=int, default=400)
    options = parser.parse_args()
    print(machine())
    with fresh_service() as service:
        record_decisions(service.start())
        with ThreadPoolExecutor(options.reviews) as threads:
            games = list(threads.map(finished_game, [service] * options.reviews))
        alone = [seconds_to_review(service, *game) for game in games]
        with tables_of("hard", service, count=options.tables):
            usual, before = lateness(service, options.deadlines), Counter(decisions(service))
            with reviews_under_way(service, games) as together:
                late = lateness(service, options.deadlines)
            during = Counter(decisions(service)) - before
    report("No reviews", usual, before)
    report(f"{options.reviews} reviews", late, during)
    print(f"The p99 with reviews is {p99(late) / p99(usual):.2f} of that without")
    print(f"A review took {median(alone):.1f} s alone, and {median(together):.1f} s under the load")


if __name__ == "__main__":
    main()
