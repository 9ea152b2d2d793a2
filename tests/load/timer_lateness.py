"""How late do deadlines fire, on an idle server and on a busy one with many games waiting?

    .venv/bin/python -m tests.load.timer_lateness

Set CELERY_BROKER_URL to measure another broker.
"""

from statistics import fmean

from tests.load.copies import add_waiting_games
from tests.load.lateness import GAP_SECONDS, lateness
from tests.load.load import Players
from tests.load.report import machine, spread
from tests.support.service import fresh_service

DEADLINES, WAITING = 400, 100_000


def show(when, late):
    print(f"{when}: {spread(late)}")


def main():
    print(machine())
    with fresh_service() as service:
        players, late = Players(service.start()), []
        show("idle", lateness(service, DEADLINES // 2))
        add_waiting_games(service, WAITING)
        peak = players.play(seconds=15).rate
        run = players.play(
            meanwhile=lambda: late.extend(lateness(service, DEADLINES)),
            seconds=1.3 * DEADLINES * fmean(GAP_SECONDS),
            rate=peak / 2,
        )
        show(f"{WAITING:,} games waiting, {run.rate:.0f} of a peak {peak:.0f} moves/s", late)


if __name__ == "__main__":
    main()
