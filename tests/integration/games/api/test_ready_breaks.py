"""The setting `break_ends` over HTTP. tests/unit/rules/test_ready_breaks.py has its rules."""

import json

import pytest

from games.export.validation import InvalidExport, read_export
from games.models import Outage
from games.services.maintenance.verify import verify_game
from tests.support.games import CALLABLE, stage, start

DAY = 86_400


def test_the_limits_and_defaults_of_a_break_follow_what_ends_it(aki):
    def seconds(**settings):
        return aki.post("/games", break_ends="ready", **settings).ok(201)["break_seconds"]

    def faults(**settings):
        return aki.post("/games", **settings).faults

    assert aki.post("/games").ok(201)["break_ends"] == "deadline"
    assert [seconds(), seconds(pace="correspondence")] == [60, DAY]
    assert seconds(break_seconds=14 * DAY) == 14 * DAY
    assert faults(break_ends="ready", break_seconds=0) == {"break_seconds": "min_value"}
    assert faults(break_ends="ready", break_seconds=14 * DAY + 1) == {"break_seconds": "max_value"}
    assert faults(break_ends="deadline", break_seconds=61) == {"break_seconds": "max_value"}


def test_a_game_is_played_exported_and_rematched(aki, ben, clock):
    game = stage(aki, ben, **CALLABLE, break_ends="ready", break_seconds=600)
    (ready,) = game.view()["you"]["legal"]
    assert (ready, game.prompt) == ({"type": "ready", "prompt": 1}, ("break", 0, 1))

    assert game.attempt(0, **ready).ok()["you"]["legal"] == []
    assert game.attempt(0, **ready).problem == (409, "not_your_turn")
    dealt = game.attempt(1, key="ready", **ready).ok()
    assert game.event_summary(after=3).startswith("seat_ready:0 seat_ready:1 round_dealt")
    assert game.attempt(1, key="ready", **ready).ok() == dealt
    assert game.attempt(1, **ready).problem == (409, "stale_prompt")
    assert game.attempt(0, "ready").problem == (409, "wrong_phase")

    game.move(0, "play", "QS").move(1, "claim").move(0, "decline")
    assert verify_game(game.id).faults == []
    export = aki.get(f"{game.path}/export").ok()
    assert read_export(json.dumps(export).encode())[1].outcome.winners == (1,)
    export["setup"]["break_ends"] = "deadline"
    with pytest.raises(InvalidExport, match="break_seconds is out of range"):
        read_export(json.dumps(export).encode())

    rematch = game.post(0, "rematch")
    assert (rematch["break_ends"], rematch["break_seconds"]) == ("ready", 600)


def test_a_break_is_a_players_move_until_they_are_ready(aki, ben, chie, clock):
    def waiting(player):
        return [view["id"] for view in player.every("/me/games?waiting=true")]

    settings = {"pace": "correspondence", "break_ends": "ready", "break_seconds": 7 * DAY}
    game = start(aki, ben, players=3, **settings)
    ben.post("/me/vacation", days=1).ok()
    chie.post(f"{game.path}/join").ok()
    game.move(0, "ready")
    assert [waiting(player) for player in (aki, ben, chie)] == [[], [], [game.id]]
    assert [player.notifications().count("your_move") for player in (aki, ben, chie)] == [1, 0, 1]

    clock.advance(days=1)
    assert game.prompt == ("break", 1, 2)
    assert [player.notifications().count("your_move") for player in (aki, ben, chie)] == [1, 1, 1]


def test_an_outage_restarts_a_break_and_keeps_who_is_ready(aki, ben, clock):
    game = start(aki, ben, break_ends="ready", break_seconds=60).move(0, "ready")
    started_at = clock.now
    clock.advance(90)
    Outage.objects.create(started_at=started_at, ended_at=clock.now)
    assert game.prompt == ("break", 1)
    assert game.view()["prompt"]["deadline"] == "2027-01-05T10:02:30.000Z"


def test_the_hint_in_a_break_is_to_be_ready(aki):
    game = start(aki, bots=["easy"], break_ends="ready", break_seconds=60)
    hint = aki.get(f"{game.path}/hint").ok()
    assert hint == {"prompt": 1, "move": {"type": "ready", "prompt": 1}, "cards": []}
