"""Measures how late deadlines fire, on games that are opened and then left alone."""

import random
import time

from tests.support.service import eventually

GAP_SECONDS = (0.02, 0.18)  # uneven, so that deadlines fall anywhere between two sweeps

# Only a timer task can end the first break. Seat 0 holds the ace, so its turn comes next.
_SETTINGS = {
    "players": 2,
    "bots": ["easy"],
    "break_seconds": 1,
    "turn_seconds": 3600,
    "house_rules": {"opening_claim": False},
    "decks": [["AS", "KH", "QH", "JH", "KD", "QD", "JD", "10D", "7S"]],
}
_LATENESS = """
    SELECT extract(epoch FROM deal.at - (event->>'deadline')::timestamptz) * 1000
    FROM games_move deal JOIN games_move start USING (game_id),
        jsonb_array_elements(start.events) event
    WHERE game_id = ANY(%s::uuid[]) AND deal.action->>'type' = 'deal' AND event->>'kind' = 'break'
"""


def lateness(service, deadlines):
    """The milliseconds from each deadline to the moment that the worker settled it."""
    rng, player, games = random.Random(0), service.guest(), []
    for _ in range(deadlines):
        time.sleep(rng.uniform(*GAP_SECONDS))
        games.append(player.post("/games", json=_SETTINGS).raise_for_status().json()["id"])
    time.sleep(1.5)
    eventually(lambda: len(service.sql(_LATENESS, games)) == deadlines, every=1)
    return [float(late) for (late,) in service.sql(_LATENESS, games)]
