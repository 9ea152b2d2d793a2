from random import Random

import pytest

from tests.support.client import Client
from tests.support.games import IDLE, stage, start

BOT = {"bots": ["easy"], "reaction_seconds": 600}


def hint(game, seat=0):
    return game.players[seat].get(f"{game.path}/hint")


def test_a_hint_suggests_a_move_to_post_and_rates_each_playable_card(aki):
    game = stage(aki, hands=["5S KS 4D AH", "KH QH JH 10H"], top="7S", **BOT)
    given = hint(game).ok()
    assert given["move"] in game.view()["you"]["legal"]
    assert given["prompt"] == game.view()["prompt"]["id"]
    # The bot is not in reach, so it can call nothing.
    assert given["cards"] == [
        {"card": "5S", "risk": 0, "can_counter": False},
        {"card": "KS", "risk": 0, "can_counter": False},
    ]
    assert hint(game) == given
    game.move(0, **given["move"])


def test_a_seat_in_reach_is_a_risk_whatever_it_really_holds(aki, monkeypatch):
    monkeypatch.setattr("games.services.play.hints.Random", lambda seed: Random(1))

    def hint_against(hand):
        return hint(stage(aki, hands=["QS 5S 7D", hand], top="7S", **BOT)).ok()

    given = hint_against("2H 4D 6C")
    queen, five, seven = given["cards"]
    assert 1 > queen["risk"] > seven["risk"] > five["risk"] > 0
    assert [card["can_counter"] for card in given["cards"]] == [True, True, True]
    assert hint_against("AH 2D 2C") == given


def test_an_eight_is_rated_once_and_suggested_with_its_suit(aki):
    game = stage(aki, hands=["8S KH QH JH", "KD QD JD 10D"], top="7S", ruleset="den", **BOT)
    given = hint(game).ok()
    assert [card["card"] for card in given["cards"]] == ["8S"]
    game.move(0, **given["move"])


def test_a_hint_suggests_reach_and_a_call_without_rating_cards(aki, clock):
    staged = {"hands": ["KS 2H 4D 6C", "QS JD 10D 9C"], "top": "7S", "orders": {"reach": "manual"}}
    game = stage(aki, **staged, **BOT).move(0, "play", "KS")
    assert (hint(game)["move"], hint(game)["cards"]) == ({"type": "reach"}, [])
    game.move(0, "reach")
    assert hint(game)["code"] == "not_your_turn"
    clock.advance(1)
    assert (hint(game)["move"]["type"], hint(game)["move"]["points"]) == ("claim", 36)


@pytest.mark.parametrize("ruleset", ["dobon", "den"])
def test_following_every_hint_plays_a_whole_game(aki, clock, ruleset):
    game = start(aki, bots=["easy", "normal"], ruleset=ruleset, pace="correspondence")
    while (given := hint(game)).get("code") != "game_not_playing":
        if given.get("code") != "not_your_turn":
            game.move(0, **given.ok()["move"])
    assert given["game"]["status"] == "finished"


def test_there_is_no_hint_while_another_account_has_a_seat(aki, ben):
    game = stage(aki, ben, **IDLE)
    assert (hint(game).status, hint(game)["code"]) == (403, "hint_not_allowed")
    game.post(1, "leave").ok()  # a bot takes over, but the score is still ben's
    assert hint(game)["code"] == "hint_not_allowed"
    robot = Client(
        Client().post("/accounts", username="robo", password="x" * 12, bot=True)["token"]
    )
    assert hint(stage(aki, robot, **IDLE))["code"] == "hint_not_allowed"


def test_a_hint_is_only_for_the_seated_player_of_a_game_under_way(aki, ben, stranger):
    path = f"{stage(aki, **IDLE, **BOT).path}/hint"
    assert ben.get(path)["code"] == "not_seated"
    assert stranger.get(path).status == 401
    assert hint(start(aki, players=2))["code"] == "game_not_playing"
    private = stage(aki, **IDLE, **BOT, visibility="private")
    assert ben.get(f"{private.path}/hint").status == 404


def test_hints_are_rate_limited(aki, settings):
    game, settings.THROTTLE = start(aki, players=2), True
    assert [hint(game).status for _ in range(31)] == [409] * 30 + [429]
