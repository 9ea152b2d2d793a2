"""What gzip saves, and what it and an OAuth app's token cost a move.

    .venv/bin/python -m tests.load.mobile

The cost is the CPU of the service and its database. The sides take turns.
"""

from copy import copy
from statistics import median

from tests.load.load import Players
from tests.load.report import machine
from tests.support.served_apps import ServedApp
from tests.support.service import fresh_service

RUNS = 7


def sizes(service):
    me = service.guest()
    for _ in range(11):
        game = me.post("/games", json={"bots": ["easy"] * 3, "pace": "correspondence"}).json()
    for name, path in {"eleven games": "/me/games", "one view": f"/games/{game['id']}"}.items():
        reply = me.get(path)
        plain, sent = len(reply.content), reply.num_bytes_downloaded
        print(f"{name}: {sent:,} against {plain:,} bytes, {sent / plain:.2f}")


def costs(service):
    players = Players(service)
    apps = copy(players)
    app = ServedApp(service, service.guest())
    apps.tokens = [app.connect(service.client(token))["access_token"] for token in players.tokens]
    sides = {
        "plain": lambda: players.play(seconds=5),
        "an app's token": lambda: apps.play(seconds=5),
        "gzip": lambda: players.play(seconds=5, gzip=True),
    }
    runs = [{name: play().server_cpu for name, play in sides.items()} for _ in range(RUNS)]
    print(f"plain: {median(run['plain'] for run in runs):.2f} ms a move")
    for name in list(sides)[1:]:
        ratios = sorted(run[name] / run["plain"] for run in runs)
        print(f"{name}: {median(ratios):.2f} of that, from {ratios[0]:.2f} to {ratios[-1]:.2f}")


def main():
    print(machine())
    with fresh_service() as service:
        sizes(service.start())
        costs(service)


if __name__ == "__main__":
    main()
