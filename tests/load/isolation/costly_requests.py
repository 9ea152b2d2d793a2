"""Loads made of requests that cost, or could cost, much CPU or memory."""

import json
import time
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from tests.support.playing import eager
from tests.support.served_games import LONG_ROUNDS

from .clients import at_once, in_waves

AGAINST_BOTS = {
    "pace": "correspondence",
    "bots": ["normal"] * 3,
    "house_rules": {"opening_claim": False},
}
EXPORTED_ROUNDS = 6
FINISH_SECONDS = 90


def resignations(trial):
    """One guest resigns ten games at once, and bots play each long round out."""
    guest = trial.guest()
    paths = [guest.create_game(LONG_ROUNDS) for _ in range(10)]
    ids = [path.removeprefix("/games/") for path in paths]
    # By SQL, because a request to a game would itself make the bots move.
    playing = "SELECT id FROM games_game WHERE id = ANY(%s::uuid[]) AND status = 'playing'"
    with trial.measured():
        replies = at_once([partial(guest.post, f"{path}/leave") for path in paths])
        give_up = time.monotonic() + FINISH_SECONDS
        while (unfinished := trial.service.sql(playing, ids)) and time.monotonic() < give_up:
            time.sleep(0.5)
    events = sum(guest.get(path).json()["seq"] for path in paths)
    trial.note(f"{events:,} events; the slowest resignation took {_slowest(replies)}")
    trial.expect(all(reply.ok for reply in replies), "a resignation was refused")
    trial.expect(not unfinished, f"{len(unfinished)} rounds were not finished")
    trial.expect(events > 10_000, "the rounds were too short to be a load")


def lists(trial):
    """One guest asks for a game with 32,000 bots, ten times at once."""
    body = json.dumps({"bots": [0] * 32_000}, separators=(",", ":")).encode()
    request = partial(trial.guest().post, "/games", body)
    with trial.measured():
        replies = in_waves([request] * 10)
    trial.note(f"the slowest refusal took {_slowest(replies)}")
    trial.expect(set(trial.statuses) == {400}, "not every list was refused as invalid")


def exports(trial):
    """Ten addresses with no token fetch the export of a long game."""
    path, events = _finished_long_game(trial)
    fetches = [partial(trial.client().get, f"{path}/export") for _ in range(10)]
    with trial.measured():
        replies, memory = _with_peak_memory(trial.service, partial(in_waves, fetches))
    served = [reply for reply in replies if reply.ok]
    trial.expect(served, "no export was served")
    if served:
        exported = sum(len(entry["events"]) for entry in served[-1].json()["log"])
        trial.expect(exported == events, f"an export has {exported} of {events} events")
        size = f"{events:,} events in {len(served[-1].body) / 1e6:.1f} MB"
        trial.note(f"{size}; the slowest took {_slowest(served)}; {memory}")


def logins(trial):
    """Sixteen addresses log in at once."""
    accounts = [{"username": f"login-{n}", "password": "correct horse"} for n in range(2)]
    for account in accounts:
        trial.client().post("/accounts", account).json()
    requests = [partial(trial.client().post, "/login", account) for account in accounts * 8]
    with trial.measured():
        replies, memory = _with_peak_memory(trial.service, partial(at_once, requests))
    trial.note(f"the slowest took {_slowest(replies)}; {memory}")
    trial.expect(sum(reply.ok for reply in replies) >= 8, "fewer than eight logins succeeded")


def hints(trial):
    """Ten guests ask for hints at once."""
    guests = [trial.guest() for _ in range(10)]
    requests = [partial(guest.get, f"{game_with_a_choice(guest)}/hint") for guest in guests]
    with trial.measured():
        replies = in_waves(requests)
    trial.note(f"the slowest took {_slowest(replies)}")
    trial.expect(trial.statuses[200] >= len(guests), "fewer than ten hints were given")


def game_with_a_choice(player):
    """Creates a game against bots in which the player has several plays, so a hint takes work."""
    while True:
        view = player.post("/games", AGAINST_BOTS).json()
        if sum(move["type"] == "play" for move in view["you"]["legal"]) > 1:
            return f"/games/{view['id']}"


def _finished_long_game(trial):
    """Plays a long game to its end, and returns its path and its number of events."""
    player = trial.guest()
    view = player.post("/games", LONG_ROUNDS | {"rounds": EXPORTED_ROUNDS}).json()
    path = f"/games/{view['id']}"
    while not view["outcome"]:
        if 0 not in view["prompt"]["waiting_on"]:
            # A request makes a bot move at once. One client's would run into its rate limit.
            view = trial.client().get(path).json()
        else:
            legal = player.get(path).json()["you"]["legal"]
            view = player.post(f"{path}/moves", eager(legal)).json()
    return path, view["seq"]


def _with_peak_memory(service, call):
    """Returns the call's result, and a phrase about the web process's memory meanwhile."""
    web = service.part("web")
    sizes = [web.memory_info().rss]
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(call)
        while wait([running], timeout=0.02).not_done:
            sizes.append(web.memory_info().rss)
    phrase = f"the web process went from {sizes[0] / 1e6:.0f} MB to {max(sizes) / 1e6:.0f} MB"
    return running.result(), phrase


def _slowest(replies):
    return f"{max(reply.seconds for reply in replies):.2f} s"
