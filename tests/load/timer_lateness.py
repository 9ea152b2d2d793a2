"""How late do deadlines fire on an idle server?

    .venv/bin/python -m tests.load.timer_lateness

Games are staged so that one deadline falls at a time, and no request touches a game after
it is created. Set CELERY_BROKER_URL to measure another broker.
"""

import random
import time
from datetime import datetime

from tests.load.report import machine, spread
from tests.support.service import eventually, fresh_service

GAMES = 100
TARGET_MS = 100
SETTINGS = {"players": 2, "bots": ["easy"], "break_seconds": 1, "reaction_seconds": 1}


def lateness_in(events):
    """From each break's or window's deadline to the event that the worker made of it."""
    for event in events:
        if event["type"] == "prompt_opened":
            deadline = datetime.fromisoformat(event["deadline"])
        elif event["type"] in ("round_dealt", "timed_out"):
            yield (datetime.fromisoformat(event["at"]) - deadline).total_seconds() * 1000


def main():
    rng = random.Random(0)
    with fresh_service() as service:
        player = service.start().guest()
        # Seat 0 holds the ace, so it starts, and the game then rests on its long turn.
        body = {
            **SETTINGS,
            "turn_seconds": 3600,
            "decks": [["AS", "KH", "QH", "JH", "KD", "QD", "JD", "10D", "7S"]],
        }
        for _ in range(GAMES):
            player.post("/games", json=body).raise_for_status()
            time.sleep(rng.uniform(0.1, 0.6))
        eventually(lambda: not service.sql("SELECT 1 FROM games_game WHERE waiting_on <> '{0}'"))
        time.sleep(1.5)
        moves = service.sql("SELECT events FROM games_move ORDER BY game_id, number")
    late = list(lateness_in(event for (events,) in moves for event in events))
    print(machine())
    print(f"lateness: {spread(late)}; the worst is {max(late) / TARGET_MS:.2f} of the target")


if __name__ == "__main__":
    main()
