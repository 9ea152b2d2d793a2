"""Playing a game on a running service, with plain requests."""

import time

GIVE_UP_SECONDS = 180  # only so that a broken test ends


def eager(legal):
    """A call if there is one, and otherwise the first move: a play if there is one."""
    return next((move for move in legal if "points" in move), legal[0])


def play(path, players, *, until=lambda view: view["outcome"]):
    """Moves for any of `players` until `until` holds of the mover's view, and returns that view."""
    give_up = time.monotonic() + GIVE_UP_SECONDS
    while time.monotonic() < give_up:
        moved = False
        for player in players:
            view = player.get(path).raise_for_status().json()
            while not until(view) and view["you"]["legal"]:
                reply = player.post(f"{path}/moves", json=eager(view["you"]["legal"]))
                if reply.status_code == 409:  # the clock or a bot was first
                    break
                view, moved = reply.raise_for_status().json(), True
            if until(view):
                return view
        if not moved:
            player.get(f"{path}/events", params={"after": view["seq"], "wait": 1})
    raise AssertionError(f"{path} is stuck at {view['prompt']}")


def all_events(client, path):
    events = []
    while True:
        update = client.get(f"{path}/events?after={len(events)}").raise_for_status().json()
        events += update["events"]
        if not update["more"]:
            return events
