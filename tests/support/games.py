"""Games staged and played over HTTP."""

from unittest import mock

from games.models import Ticket
from games.rules.round import shuffle
from games.services.lobby.matchmaking import run_matchmaking

# Seat 0 can play the queen, which seat 1 (2 + 4 + 6) calls for 36 points.
CALLABLE = {"hands": ["QS KD KH", "2H 4D 6C"], "top": "7S"}
IDLE = {"hands": ["KS QS JS 10S", "KH QH JH 10H"], "top": "7S", "stock": "KD QD JD 10D KC QC JC"}


class Game:
    def __init__(self, view, *players):
        self.id = view["id"]
        self.path = f"/games/{self.id}"
        self.players = players

    def view(self, seat=0):
        return self.players[seat].get(self.path).ok()

    @property
    def prompt(self):
        prompt = self.view()["prompt"]
        return prompt["kind"], *prompt["waiting_on"]

    def events(self, client=None, after=0):
        client, events = client or self.players[0], []
        while True:
            update = client.get(f"{self.path}/events?after={after + len(events)}").ok()
            events += update["events"]
            if not update["more"]:
                return events

    def event_summary(self, after=0):
        """The events' types and seats, such as `timed_out:0 cards_drawn:0`."""
        events = (e for e in self.events(after=after) if e["type"] != "prompt_opened")
        return " ".join(f"{e['type']}:{e['seat']}" if "seat" in e else e["type"] for e in events)

    def attempt(self, seat, type, card=None, **more):
        more = {"card": card, **more} if card else more
        return self.players[seat].post(f"{self.path}/moves", type=type, **more)

    def move(self, seat, type, card=None, **more):
        self.attempt(seat, type, card, **more).ok()
        return self

    def post(self, seat, action, **body):
        return self.players[seat].post(f"{self.path}/{action}", **body)

    def order(self, seat, **orders):
        return self.players[seat].patch(f"{self.path}/orders", **orders)

    def play_out(self, rng, clock):
        """Makes random legal moves to the end of the game, advancing the clock if there is none."""
        while not (view := self.view())["outcome"]:
            waiting = [seat for seat in view["prompt"]["waiting_on"] if seat < len(self.players)]
            if waiting:
                legal = self.view(waiting[0])["you"]["legal"]
                wins = [move for move in legal if "points" in move]
                self.move(waiting[0], **rng.choice(wins or legal))
            else:
                clock.advance(view["break_seconds"] or 1)
        return view


def start(*players, **settings):
    """A game with these players seated in order, and no breaks unless they are asked for."""
    seats = len(players) + len(settings.get("bots", []))
    settings = {"players": seats, "break_seconds": 0, "rounds": 1, **settings}
    game = Game(players[0].post("/games", **settings).ok(201), *players)
    for seat in range(1, len(players)):
        game.post(seat, "join").ok()
    return game


def stage(*players, hands, top, stock="", scored=False, house_rules=None, **settings):
    """A game at its first turn with these cards. It is a practice game unless `scored`."""
    deck = " ".join([*hands, top, stock]).split()
    rules = {"hand_size": len(hands[0].split()), "opening_claim": False, **(house_rules or {})}
    if not scored:
        return start(*players, decks=[deck], house_rules=rules, **settings)
    with rigged_shuffle(deck):
        return start(*players, house_rules=rules, **settings)


def rigged_shuffle(deck):
    """Stacks the deck of a scored game. That game's log replays only inside this patch."""
    return mock.patch(
        "games.rules.round.deal.shuffled_deck",
        lambda seed, jokers, stacked: shuffle.shuffled_deck(seed, jokers, tuple(deck)),
    )


def matched(*players, **criteria):
    """The game that the queue makes of these players, or None. Its players are in seat order."""
    for player in players:
        player.post("/queue", **criteria).ok()
    run_matchmaking()
    # Not by GET /queue, which says `none` if a tenhō has ended the game already.
    game_id = Ticket.objects.get(account=players[0].id).game_id
    if game_id is None:
        return None
    view = players[0].get(f"/games/{game_id}")
    by_id = {player.id: player for player in players}
    return Game(view, *(by_id[seat["player"]["id"]] for seat in view["seats"] if seat["player"]))
