"""The load of a class whose pupils share one address."""

import time
from functools import partial

from tests.support.playing import eager

from .clients import at_once, repeat
from .costly_requests import AGAINST_BOTS

PUPILS = 40
ARRIVAL_SECONDS = 4
LESSON_SECONDS = 16
THINK_SECONDS = 4
# Its two players move twice a second, and each move answers every watcher's long poll.
WATCHED_TABLE = {"players": 2, "rounds": 100, "break_seconds": 0, "orders": {"claims": "auto"}}


def classroom(trial):
    """Forty pupils on one address take names, sign up, play with hints, and watch one table."""
    teachers = trial.guest(), trial.guest()
    watched = teachers[0].create_game(WATCHED_TABLE)
    teachers[1].post(f"{watched}/join", {"orders": WATCHED_TABLE["orders"]}).json()
    new_client = partial(trial.client, trial.client().address)
    show = partial(repeat, partial(_move, teachers, watched), seconds=LESSON_SECONDS, pause=0.5)
    pupils = [partial(_pupil, new_client(), number) for number in range(PUPILS)]
    watchers = [partial(_watch, new_client(), watched) for _ in range(PUPILS)]
    with trial.measured():
        _, *results = at_once([show, *pupils, *watchers])
    hinted_moves, updates = results[:PUPILS], results[PUPILS:]
    trial.note(f"{sum(hinted_moves)} moves by hint; {sum(updates)} updates watched with no token")
    trial.expect(all(200 <= status < 300 for status in trial.statuses), "requests were refused")
    trial.expect(all(hinted_moves), f"{hinted_moves.count(0)} pupils never moved")
    trial.expect(all(updates), f"{updates.count(0)} watchers saw nothing")
    for teacher in teachers:
        teacher.post(f"{watched}/leave")


def _pupil(client, number):
    """Starts as a guest, then makes an account and plays. Returns the number of moves made."""
    end = time.monotonic() + LESSON_SECONDS
    time.sleep(ARRIVAL_SECONDS * number / PUPILS)
    if (guest := client.post("/guests")).ok:
        client.use(guest).patch("/me", {"username": f"guest-pupil-{number}"})
        del client.headers["Authorization"]
    account = client.post("/accounts", {"username": f"pupil-{number}", "password": "correct horse"})
    return _play(client.use(account), until=end) if account.ok else 0


def _play(client, until):
    """Moves as the hints say, at least once, and stops at a refusal. Returns how many moves."""
    moves, reply = 0, client.post("/games", AGAINST_BOTS)
    while reply.ok:
        view = reply.json()
        path = f"/games/{view['id']}"
        if view["outcome"]:
            reply = client.post("/games", AGAINST_BOTS)
        elif not view["you"]["legal"]:
            reply = client.get(path)
        elif (reply := client.get(f"{path}/hint")).ok:
            reply = client.post(f"{path}/moves", reply.json()["move"])
            moves += reply.ok
            if time.monotonic() + THINK_SECONDS > until:
                break
            time.sleep(THINK_SECONDS)
    return moves


def _watch(client, path):
    """Follows the game by long polls, which cost a request each. Returns the number answered."""
    end, seq, updates = time.monotonic() + LESSON_SECONDS, 0, 0
    while time.monotonic() < end:
        if (reply := client.get(f"{path}/events?after={seq}&wait=1")).ok:
            seq, updates = reply.json()["game"]["seq"], updates + 1
        else:
            time.sleep(1)
    return updates


def _move(players, path):
    for player in players:
        if legal := player.get(path).json()["you"]["legal"]:
            player.post(f"{path}/moves", eager(legal))
            return
