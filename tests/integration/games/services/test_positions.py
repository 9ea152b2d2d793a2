from random import Random

import msgspec

from games.models import Game
from games.selectors import positions
from games.selectors.positions import load_position
from tests.support.games import IDLE, stage, start


def test_a_position_has_the_events_that_the_seat_was_sent_since_the_deal(
    aki, ben, clock, monkeypatch
):
    monkeypatch.setattr(positions, "PAGE_SIZE", 3)
    game = start(aki, ben, rounds=3)
    game.play_out(Random(1), clock)
    sent = game.events(ben)
    last_deal = max(n for n, event in enumerate(sent) if event["type"] == "round_dealt")
    events = load_position(Game.objects.get(), 1).events
    assert msgspec.json.decode(msgspec.json.encode(events)) == sent[last_deal:]


def test_a_position_leaves_out_moves_made_since_the_game_was_read(aki, ben):
    game = stage(aki, ben, **IDLE)
    read = Game.objects.get()
    game.move(0, "play", "KS")
    position = load_position(read, 0)
    assert "KS" in position.hand
    assert position.events[-1].seq == read.match.seq
