"""What gzip saves, and what it and an OAuth app's token cost a move.

    .venv/bin/python -m tests.load.mobile

The cost is the CPU of the service and its database. The sides take turns.
"""

from copy import copy
from hashlib import sha256
from statistics import median

from django.utils.http import urlsafe_base64_encode

from tests.load.load import Players
from tests.load.report import machine
from tests.support.oauth import REDIRECT, VERIFIER, query_of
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


def app_tokens(service, tokens):
    """Connects an app to each token's account, and returns the app's tokens."""
    app = service.guest().post("/me/apps", json={"name": "App", "redirect_uris": [REDIRECT]}).json()
    challenge = urlsafe_base64_encode(sha256(VERIFIER.encode()).digest())
    request = f"response_type=code&client_id={app['client_id']}&scope=read+play"
    request += f"&code_challenge={challenge}&code_challenge_method=S256"
    form = {"grant_type": "authorization_code", "code_verifier": VERIFIER}
    for token in tokens:
        with service.client(token) as player, service.client() as client:
            answer = player.post("/me/authorizations", json={"request": request}).json()
            form |= {"client_id": app["client_id"], "code": query_of(answer["redirect_to"])["code"]}
            yield client.post(f"{service.address}/oauth/token", data=form).json()["access_token"]


def costs(service):
    players = Players(service)
    apps = copy(players)
    apps.tokens = list(app_tokens(service, players.tokens))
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
