"""The load of a stuck process that holds one game's row."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg

from dobon_project.embedded.datadir import DataDir
from tests.support.playing import eager
from tests.support.served_games import DECK

from .clients import at_once, repeat

LOCK_SECONDS = 12
TABLE = {
    "players": 2,
    "turn_seconds": 5,
    "break_seconds": 0,
    "decks": [DECK],
    "house_rules": {"opening_claim": False},
}
TIMERS_SECONDS = 1.5  # time for the timers to reach the game before its player tries again


def locked_row(trial):
    """A game's row is locked for 12 s while 24 clients use the game, and its clock runs out."""
    player, opponent = trial.guest(), trial.guest()
    with trial.measured(), ThreadPoolExecutor(1) as thread:
        path = player.create_game(TABLE)
        opponent.post(f"{path}/join").json()
        chosen = eager(player.get(path).json()["you"]["legal"])
        move = partial(player.post, f"{path}/moves", chosen, key="in-time")
        health = partial(trial.client().send, "GET", "/healthz")
        reads = [partial(trial.client().get, path) for _ in range(12)]
        clients = [
            partial(repeat, request, seconds=LOCK_SECONDS - 1, pause=0.5)
            for request in (health, *[move] * 12, *reads)
        ]
        with _connect(trial.service) as stuck:
            stuck.execute("SET idle_in_transaction_session_timeout = 0")
            game_id = path.removeprefix("/games/")
            lock = stuck.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [game_id])
            assert lock.rowcount == 1
            running = thread.submit(at_once, clients)
            time.sleep(LOCK_SECONDS)
        health_checks, *_ = running.result()
        time.sleep(TIMERS_SECONDS)
        retried = move()
        events = player.get(f"{path}/events").json()["events"]
    slowest = max(reply.seconds for reply in health_checks)
    trial.note(f"the slowest /healthz took {1000 * slowest:.0f} ms")
    trial.expect(slowest < 1 and all(reply.ok for reply in health_checks), "/healthz was held up")
    timed_out = any(event["type"] == "timed_out" for event in events)
    trial.expect(not timed_out, "the locked game's player was timed out")
    trial.expect(retried.ok, f"the locked game's move got {retried.status} afterwards")
    for seated in (player, opponent):
        seated.post(f"{path}/leave")


def _connect(service):
    host = str(DataDir(service.data_dir).socket_dir)
    return psycopg.connect(host=host, port=5432, user="dobon", dbname="dobon")
