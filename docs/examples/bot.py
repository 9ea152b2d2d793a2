"""A complete Dobon client: python bot.py http://127.0.0.1:8000 [GAME_ID]

It joins the game, or starts one against the server's bot, and follows it by server-sent
events. Set DOBON_TOKEN to play as an account; otherwise it is a guest.
"""

import json
import os
import sys
import time
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from uuid import uuid4

import httpx

Json = dict[str, Any]


def post(http: httpx.Client, path: str, body: Json) -> Json:
    """POST until the server answers. With one idempotency key, a retry is not applied twice."""
    headers = {"Idempotency-Key": str(uuid4())}
    while True:
        try:
            reply = http.post(path, json=body, headers=headers)
        except httpx.TransportError:
            time.sleep(1)
            continue
        if not waited_to_retry(reply):
            answer: Json = reply.json()
            # A refused move comes with the current view. Any other error is this client's mistake.
            if reply.is_error and not (path.endswith("/moves") and "game" in answer):
                sys.exit(answer["detail"])
            return answer["game"] if reply.is_error else answer


def waited_to_retry(reply: httpx.Response) -> bool:
    if reply.status_code != 429 and not reply.is_server_error:
        return False
    time.sleep(int(reply.headers.get("Retry-After", 1)))
    return True


def updates(http: httpx.Client, game_id: str) -> Iterator[Json]:
    """Yield each update of the game once and in order, however often the connection drops."""
    after = 0
    while True:
        try:
            with http.stream("GET", f"/games/{game_id}/stream", params={"after": after}) as reply:
                if reply.status_code == 204:  # the game is over, and we have all its events
                    return
                if waited_to_retry(reply):
                    continue
                for line in reply.raise_for_status().iter_lines():
                    if line.startswith("data: "):
                        update = json.loads(line.removeprefix("data: "))
                        after = update["events"][-1]["seq"]
                        yield update
        except httpx.TransportError:
            time.sleep(1)


def choose(game: Json) -> Json | None:
    """Your strategy goes here. This one wins when it can, or else takes the first legal move."""
    moves = [move for move in game["you"]["legal"] if move["type"] != "reach"]
    return max(moves, key=lambda move: move.get("points", 0), default=None)


def seconds_left(game: Json) -> float:
    """Return the time left to move. Both times are the server's, as our clock may be wrong."""
    deadline = game["prompt"]["deadline"] or game["now"]
    return (datetime.fromisoformat(deadline) - datetime.fromisoformat(game["now"])).total_seconds()


def main(server: str, game_id: str | None = None) -> None:
    # Heartbeats come every 15 seconds, so a longer silence means that the connection is dead.
    http = httpx.Client(base_url=f"{server}/api/v1", timeout=40)
    token = os.environ.get("DOBON_TOKEN") or post(http, "/guests", {})["token"]
    http.headers["Authorization"] = f"Bearer {token}"
    if game_id:
        game = post(http, f"/games/{game_id}/join", {})
    else:
        game = post(http, "/games", {"players": 2, "bots": ["easy"], "pace": "correspondence"})

    for update in updates(http, game["id"]):
        # The answer to our own move can be newer than the stream.
        game = max(game, update["game"], key=lambda view: view["seq"])
        while move := choose(game):
            print(move["type"], move.get("card", ""), f"({seconds_left(game):.0f} s left)")
            game = post(http, f"/games/{game['id']}/moves", move)
    print("scores:", [seat["score"] for seat in game["seats"]])


if __name__ == "__main__":
    main(*sys.argv[1:])
