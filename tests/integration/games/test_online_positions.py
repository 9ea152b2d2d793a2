"""`dobon bot` gives a strategy the position that the arena and the server would."""

from random import Random

import pytest
from msgspec.structs import replace

from games.arena.rounds import Contest, play_deal
from games.bots import STRATEGIES
from games.models import Game
from games.online.player import ORDERS
from games.online.positions import RoundEvents, legal_moves, position_from
from games.referee import Referee
from games.rules.events import PromptOpened
from games.selectors.positions import load_position
from tests.support.games import start

SETTINGS = [
    {"ruleset": "dobon"},
    {"ruleset": "den"},
    {"ruleset": "dobon", "house_rules": {"eight": "wild_suit", "empty_stock": "reshuffle"}},
]
positions_in_arena = []


def choose(position):
    return STRATEGIES["normal"](position, Random(0))


def recording(position, rng):
    positions_in_arena.append(position)
    return choose(position)


def positions_online(game):
    """Plays the game by the API, and yields each position before its move is made."""
    rounds = [RoundEvents() for _ in game.players]
    for player in game.players:
        player.post(f"{game.path}/join", orders=ORDERS).ok()
    while prompt := game.view()["prompt"]:
        seat = prompt["waiting_on"][0]
        rounds[seat].read(game.events(game.players[seat], after=rounds[seat].seq))
        view = game.view(seat)
        position = position_from(dict(view), rounds[seat])
        yield position
        game.move(seat, **legal_moves(view)[choose(position)])


@pytest.mark.parametrize("settings", SETTINGS)
def test_a_deal_gives_the_same_positions_online_as_in_the_arena(aki, ben, monkeypatch, settings):
    monkeypatch.setitem(Referee.__init__.__kwdefaults__, "seeds", lambda: "7")
    online = list(positions_online(start(aki, ben, **settings)))

    positions_in_arena.clear()
    strategies = (f"{__name__}:recording",) * 2
    rules = online[0].rules
    play_deal(Contest(ruleset="dobon", rules=rules, strategies=strategies, seed=7, deals=1), 7)
    assert len(online) > 5
    assert positions_in_arena == online * 2  # the arena plays the deal once for each seat


@pytest.mark.parametrize("settings", SETTINGS)
def test_positions_are_the_servers_own_without_its_clock(aki, ben, chie, settings):
    game, rounds = start(aki, ben, chie, rounds=2, **settings), set()
    for position in positions_online(game):
        own = load_position(Game.objects.get(id=game.id), position.seat)
        events = (replace(e, seq=0, at="") for e in own.events if not isinstance(e, PromptOpened))
        assert position == replace(own, events=tuple(events))
        rounds.add(position.round.number)
    assert len(rounds) > 1
