"""A table: the same few players, who play one game after another until the killing is over."""

import asyncio
from itertools import product

from .players import Player, Seen
from .routes import InTurn, ThroughProxy

# Every fourth table has short deadlines. At the rest, no time-out can rescue a stuck game.
FAST = {"turn_seconds": 4, "reaction_seconds": 3}
SLOW = {"turn_seconds": 3600, "reaction_seconds": 3600}
SEATINGS = [(2, []), (1, ["normal"]), (4, []), (2, ["easy"]), (3, []), (1, ["hard"]), (2, [])]
KINDS = list(product(["dobon", "den"], ["live", "live", "correspondence"]))


class Table:
    def __init__(self, number, stack, rng, drill):
        humans, bots = SEATINGS[number % len(SEATINGS)]
        ruleset, pace = KINDS[number % len(KINDS)]
        self.timed = number % 4 == 0
        self.settings = {
            "ruleset": ruleset,
            "pace": pace,
            "players": humans + len(bots),
            "bots": bots,
            "rounds": drill.rounds,
            "break_seconds": 1,
            "house_rules": {"hand_limit": 6},  # for short rounds
            **(FAST if self.timed else SLOW),
        }
        self.drill = drill
        # It takes two players to have a stream on each web process.
        self.in_turn = number % 3 == 0 and humans > 1
        self.route = InTurn(stack["web"]) if self.in_turn else ThroughProxy()
        self.players = [Player(stack.guest(), self.route, rng, drill) for _ in range(humans)]
        self.games = {}  # maps each game's path to a `Seen` for each player

    async def play(self):
        try:
            while not self.drill.killing_over.is_set():
                await self._play_a_game()
        finally:
            for player in self.players:
                await player.http.aclose()

    async def _play_a_game(self):
        host, *others = self.players
        created = await host.post("/games", self.settings)
        path = "/games/" + created.raise_for_status().json()["id"]
        sides = self.games[path] = [Seen(seat) for seat in range(len(self.players))]
        for player in others:
            await player.post(f"{path}/join", {})
        async with asyncio.TaskGroup() as group:
            for player, seen in zip(self.players, sides, strict=True):
                group.create_task(player.play(path, seen, timed=self.timed))
