"""Clubs, and games in them whose results are known."""

from .games import Game, rigged_shuffle

# Seat 0 plays the queen, which seat 1 (2 + 4 + 6) calls for 36 points.
QUICK_SETTINGS = {
    "players": 2,
    "rounds": 1,
    "break_seconds": 0,
    "house_rules": {"hand_size": 3, "opening_claim": False},
}
DECK = ["QS", "KD", "KH", "2H", "4D", "6C", "7S"]


class Club:
    def __init__(self, organiser, *members, settings=QUICK_SETTINGS, name="Friday"):
        view = organiser.post("/clubs", name=name, settings=settings).ok(201)
        self.id, self.code, self.organiser = view["id"], view["invite_code"], organiser
        self.path = f"/clubs/{self.id}"
        for member in members:
            self.join(member).ok()

    def join(self, client, code=None):
        return client.post(f"{self.path}/join", invite_code=code or self.code)

    def roles(self, viewer=None):
        members = (viewer or self.organiser).every(f"{self.path}/members")
        return {member["player"]["username"]: member["role"] for member in members}

    def table(self, host, *others, **settings):
        """A table of the club with these players seated. It is dealt `DECK` if they fill it."""
        game = Game(host.post("/games", club=self.id, **settings).ok(201), host, *others)
        with rigged_shuffle(DECK):
            for other in others:
                other.post(f"{game.path}/join").ok()
        return game

    def play(self, loser, winner, **settings):
        return finish(self.table(loser, winner, **settings))

    def points(self, query="", viewer=None):
        rows = (viewer or self.organiser).every(f"{self.path}/standings?{query}")
        return {row["player"]["username"]: row["points"] for row in rows}


def finish(game):
    return game.move(0, "play", "QS").move(1, "claim").move(0, "decline")
