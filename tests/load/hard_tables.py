"""Do `hard` bots make other tables' deadlines late, and are their own plans on time?

    .venv/bin/python -m tests.load.hard_tables [--tables 10] [--deadlines 400]

Each table has three bots and a client that moves at once. Meanwhile other games are opened and
left alone, so that only the timers end their first break. It runs with `normal` bots and then
with `hard` ones. Set CELERY_BROKER_URL to measure another broker.
"""

from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from tests.load.lateness import lateness
from tests.load.report import machine, p99, spread
from tests.support.bot_decisions import decisions, record_decisions
from tests.support.service import fresh_service


def keep_playing(player, level, over):
    table = {"players": 4, "bots": [level] * 3, "rounds": 100, "break_seconds": 0}
    view = player.post("/games", json=table).raise_for_status().json()
    path = f"/games/{view['id']}"
    while not over.is_set():
        if legal := view["you"]["legal"]:
            view = player.post(f"{path}/moves", json=legal[0]).raise_for_status().json()
        else:
            update = player.get(f"{path}/events", params={"after": view["seq"], "wait": 2})
            view = update.raise_for_status().json()["game"]
    player.post(f"{path}/leave").raise_for_status()


@contextmanager
def tables_of(level, service, *, count):
    over = Event()
    with ThreadPoolExecutor(count) as threads:
        playing = [threads.submit(keep_playing, service.guest(), level, over) for _ in range(count)]
        try:
            yield
        finally:
            over.set()
    for table in playing:
        table.result()


def lateness_beside(service, level, *, tables, deadlines):
    with tables_of(level, service, count=tables):
        return lateness(service, deadlines), decisions(service)


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=10)
    parser.add_argument("--deadlines", type=int, default=400)
    size = vars(parser.parse_args())
    with fresh_service() as service:
        record_decisions(service.start())
        usual, _ = lateness_beside(service, "normal", **size)
        late, planned = lateness_beside(service, "hard", **size)
    print(machine())
    print(f"lateness beside {size['tables']} tables of normal bots: {spread(usual)}")
    print(f"lateness beside {size['tables']} tables of hard bots: {spread(late)}")
    print(f"hard's p99 is {p99(late) / p99(usual):.2f} of normal's")
    missed = planned.count(False)
    print(f"normal moved for hard in {missed} of {len(planned)} ({missed / len(planned):.1%})")


if __name__ == "__main__":
    main()
