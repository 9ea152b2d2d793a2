"""Clients whose connections are cut at random, through whole games."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from uuid import uuid4

import httpx
import pytest

from tests.support.bad_network import bad_network
from tests.support.streams import stream

ATTEMPTS = 5000  # only so that a broken test ends


class Player:
    """A client that sends no `prompt`, so only its idempotency keys prevent a doubled move."""

    def __init__(self, address, token, seed):
        headers = {"Authorization": f"Bearer {token}"}
        self.http = httpx.Client(base_url=f"{address}/api/v1", headers=headers, trust_env=False)
        self.rng = Random(seed)
        self.events, self.moves, self.seq = [], [], 0

    def post(self, path, body):
        headers = {"Idempotency-Key": str(uuid4())}
        for _ in range(ATTEMPTS):
            with suppress(httpx.TransportError):
                return self.http.post(path, json=body, headers=headers).raise_for_status().json()
        pytest.fail("no attempt got through")

    def play(self, path):
        for _ in range(ATTEMPTS):
            with (
                suppress(httpx.TransportError),
                stream(self.http, f"{path}/stream", len(self.events)) as updates,
            ):
                for update in updates:
                    self.events += update.data["events"]
                    if self.events[-1]["type"] == "game_ended":
                        return
                    self.move(path, update.data["game"])

    def move(self, path, view):
        if view["seq"] >= self.seq and view["you"]["legal"]:
            legal = view["you"]["legal"]
            move = self.rng.choice([m for m in legal if "points" in m] or legal)
            self.seq = self.post(f"{path}/moves", {**move, "prompt": None})["seq"]
            self.moves.append((move["type"], move.get("card")))


@pytest.mark.parametrize("ruleset", ["dobon", "den"])
def test_every_event_arrives_once_and_no_move_is_doubled(service, ruleset):
    direct = [service.guest() for _ in range(3)]
    with bad_network(service.address, Random(ruleset), chance=0.15) as network:
        players = [Player(network.address, c.token, seed) for seed, c in enumerate(direct)]
        times = {"break_seconds": 0, "turn_seconds": 600, "reaction_seconds": 600}
        game = players[0].post("/games", {"ruleset": ruleset, "players": 3, "rounds": 3, **times})
        path = f"/games/{game['id']}"
        for player in players[1:]:
            player.post(f"{path}/join", {})
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(lambda player: player.play(path), players))
    assert network.cuts > 5
    assert len(direct[0].get("/me/games").json()["results"]) == 1

    log = direct[0].get(f"{path}/export").json()["log"]
    own = [e["action"] for e in log if e["by"] == "player" and e["action"]["type"] == "move"]
    for seat, (player, client) in enumerate(zip(players, direct, strict=True)):
        events = []
        while page := client.get(f"{path}/events?after={len(events)}").json()["events"]:
            events += page
        assert player.events == events
        assert player.moves == [
            (a["move"]["type"], a["move"]["card"]) for a in own if a["seat"] == seat
        ]
