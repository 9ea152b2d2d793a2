"""A real `dobon bot` process, and the opponent that the tests play against it."""

import os
import re
import secrets
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from .client import PASSWORD
from .service import eventually

DOBON = Path(sys.executable).with_name("dobon")
# No clock runs out unless a move is lost, and no round is dealt until the opponent is ready.
PATIENT = {"players": 2, "turn_seconds": 120, "reaction_seconds": 120, "break_ends": "ready"}
SHORT = {"rounds": 1, "house_rules": {"hand_limit": 6, "last_card": "wins"}}


class Bot:
    def __init__(self, process, log_file):
        self.process, self._log_file = process, log_file

    @property
    def log(self):
        return self._log_file.read_text()

    def says(self, pattern, times=1):
        """Waits until the log has that many matches, and returns the last of them."""

        def matches():
            has_exited = self.process.poll() is not None
            found = re.findall(pattern, self.log)
            assert len(found) >= times or not has_exited, "the bot has exited"
            return found[times - 1 :]

        return eventually(matches)[0]

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)


@contextmanager
def running_bot(folder, *arguments, token=None):
    """Runs the bot in `folder`, which is also its home. Its log is shown if the test fails."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DJANGO_", "DOBON_"))}
    environment = {k: v for k, v in inherited.items() if not k.startswith("XDG_")}
    environment |= {"HOME": str(folder), "DOBON_DATA_DIR": str(folder / "data"), "no_proxy": "*"}
    environment |= {"DOBON_TOKEN": token} if token else {}
    log_file = folder / f"{secrets.token_hex(4)}.log"
    with log_file.open("w") as log:
        command = [DOBON, "bot", *arguments]
        bot = Bot(subprocess.Popen(command, cwd=folder, env=environment, stderr=log), log_file)
    try:
        yield bot
    finally:
        bot.process.kill()
        bot.process.wait()
        print(bot.log)


def sign_up(service, **fields):
    """A client of a new account, with its `name` and `token`."""
    body = {"username": f"p{secrets.token_hex(5)}", "password": PASSWORD, **fields}
    with service.client() as stranger:
        token = stranger.post("/accounts", json=body).raise_for_status().json()["token"]
    client = service.client(token)
    client.name, client.token = body["username"], token
    return client


def invite(host, guest, **settings):
    body = {**PATIENT, **SHORT, "orders": {"claims": "ask"}, "invite": [guest.name], **settings}
    return "/games/" + host.post("/games", json=body).raise_for_status().json()["id"]


def answer(player, path, *, deal=True):
    """Makes the player's move if one is due, and returns the view. `deal` allows `ready`.

    The player calls or draws whenever possible, which keeps the rounds short.
    """
    view = player.get(path).raise_for_status().json()
    moves = [move for move in view["you"]["legal"] if deal or move["type"] != "ready"]
    if not moves:
        return view
    move = max(moves, key=lambda move: (move.get("points", 0), move["type"] == "draw"))
    return player.post(f"{path}/moves", json=move).raise_for_status().json()


def play_out(player, paths):
    left = set(paths)

    def are_over():
        left.difference_update([path for path in left if answer(player, path)["outcome"]])
        return not left

    eventually(are_over, seconds=100, every=0.01)


def logged_moves(player, path):
    """Who made each move of a finished game, as (seat, `by`)."""
    log = player.get(f"{path}/export").raise_for_status().json()["log"]
    return {(e["action"]["seat"], e["by"]) for e in log if _is_choice(e["action"])}


def _is_choice(action):
    return "move" in action and action["move"]["type"] != "reach"
