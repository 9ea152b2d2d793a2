"""Games staged on a running service, through httpx clients."""

DECK = [
    "KS",
    "QS",
    "JS",
    "10S",
    "KH",
    "QH",
    "JH",
    "10H",
    "7S",
    "KD",
    "QD",
    "JD",
    "10D",
    "KC",
    "QC",
    "JC",
]

# Nobody can call or burst, so a round lasts until the stock has been reshuffled ten times.
LONG_ROUNDS = {
    "players": 8,
    "pace": "correspondence",
    "bots": ["easy"] * 7,
    "house_rules": {
        "empty_stock": "reshuffle",
        "hand_limit": None,
        "barred_ranks": list(range(1, 14)),
        "jokers": 0,
    },
}


def idle_game(*players, **settings):
    """A two-seat game at seat 0's turn, in which nothing happens unless a player does it."""
    body = {"players": 2, "rounds": 1, "break_seconds": 0, "turn_seconds": 3600, "decks": [DECK]}
    body |= {"house_rules": {"opening_claim": False}, **settings}
    path = "/games/" + players[0].post("/games", json=body).raise_for_status().json()["id"]
    for player in players[1:]:
        player.post(f"{path}/join").raise_for_status()
    return path


def move(player, path, type, **more):
    return player.post(f"{path}/moves", json={"type": type, **more}).raise_for_status().json()
