from random import Random

import pytest
from django.core.management import call_command

from tests.support.games import CALLABLE, IDLE, stage, start


@pytest.mark.parametrize("reach", [0, 0.0, "false", [], {}])
def test_a_valid_move_does_not_vouch_for_one_that_only_equals_it(aki, ben, reach):
    game = stage(aki, ben, **IDLE).move(0, "draw", prompt=1, reach=False)
    assert game.attempt(0, "draw", prompt=1, reach=reach).faults == {"reach": "wrong_type"}


def test_a_call_and_a_counter(aki, ben):
    game = stage(
        aki, ben, hands=["5S 6H AD", "AS AH 3C"], top="7S", house_rules={"barred_ranks": []}
    )
    game.move(0, "play", "5S")
    assert game.view(1)["you"]["legal"] == [
        {"type": "claim", "prompt": 2, "points": 15},
        {"type": "decline", "prompt": 2},
    ]
    assert game.move(1, "claim").view()["you"]["legal"][0] == {
        "type": "counter",
        "prompt": 3,
        "points": 30,
    }
    view = game.attempt(0, "counter").ok()
    assert (view["last_result"]["kind"], view["last_result"]["points"]) == ("counter", [30, -30])
    assert (view["status"], view["prompt"], view["you"]["legal"]) == ("finished", None, [])


@pytest.mark.parametrize("ruleset", ["dobon", "den"])
def test_a_whole_game_needs_nothing_but_you_legal(aki, ben, clock, ruleset):
    game = start(aki, ben, ruleset=ruleset, bots=["easy", "normal"], rounds=2, break_seconds=5)
    view = game.play_out(Random(1), clock)
    results = aki.every(f"{game.path}/rounds?limit=1")
    assert [result["round"] for result in results] == [1, 2]
    totals = [sum(points) for points in zip(*(r["points"] for r in results), strict=True)]
    assert totals == [seat["score"] for seat in view["seats"]]
    assert [aki.scores(ruleset)["points"], ben.scores(ruleset)["points"]] == totals[:2]
    call_command("verify")


@pytest.mark.parametrize(
    "typed", ["10S", " 10s ", "TS", "１０ｓ", "10♠", "♠10", "♤T", "10 ♠\ufe0f"]
)
def test_a_card_may_be_typed_many_ways(aki, ben, typed):
    assert stage(aki, ben, **IDLE).attempt(0, " PLAY", typed).ok()["round"]["top"] == "10S"


def test_joker_means_either_joker_held(aki, ben):
    game = stage(aki, ben, hands=["KS X2 QS", "KH QH JH"], top="7S")
    assert game.attempt(0, "play", "Joker").ok()["round"]["top"] == "X2"


@pytest.mark.parametrize("typed", ["h", "♥", "Ｈ", "hearts"])
def test_an_8_names_a_suit_in_den(aki, ben, typed):
    game = stage(aki, ben, ruleset="den", hands=["8S KD QD", "KH QH JH"], top="7S")
    assert [move["suit"] for move in game.view()["you"]["legal"]] == ["S", "H", "D", "C"]
    assert game.attempt(0, "play", "8S").problem == (409, "suit_required")
    assert game.attempt(0, "play", "8S", suit=typed).ok()["round"]["suit"] == "H"


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        (1, {"type": "play", "card": "AC", "prompt": 7}, "stale_prompt"),
        (1, {"type": "play", "card": "AC"}, "not_your_turn"),
        (0, {"type": "pass"}, "wrong_phase"),
        (0, {"type": "play", "card": "2H"}, "card_not_held"),
        (0, {"type": "play", "card": "joker"}, "card_not_held"),
        (0, {"type": "play", "card": "KD"}, "card_does_not_match"),
        (0, {"type": "reach"}, "cannot_reach"),
    ],
)
def test_a_refusal_carries_the_unchanged_view(aki, ben, seat, move, code):
    game = stage(aki, ben, **CALLABLE)
    before = game.view(seat)
    reply = game.attempt(seat, **move)
    assert reply.problem == (409, code)
    assert reply["game"] == before == game.view(seat)


def test_no_move_before_the_start(aki):
    assert start(aki, players=2).attempt(0, "draw").problem == (409, "game_not_playing")


@pytest.mark.parametrize(
    ("move", "faults"),
    [
        ({"type": "discard"}, {"type": "invalid_choice"}),
        ({"type": "play"}, {"card": "required"}),
        ({"type": "play", "card": 12}, {"card": "wrong_type"}),
        ({"type": "play", "card": "Q\x00S"}, {"card": "not_a_card"}),
        ({"type": "play", "card": "QS", "suit": "H"}, {"suit": "not_allowed"}),
        ({"type": "draw", "card": "QS"}, {"card": "not_allowed"}),
        ({"type": "draw", "prompt": 10**30}, {"prompt": "max_value"}),
        ({"type": "draw", "reach": "yes"}, {"reach": "wrong_type"}),
        ({"type": "draw", "seat": 1}, {"seat": "unknown_field"}),
    ],
)
def test_a_malformed_move_is_not_an_illegal_one(aki, ben, move, faults):
    game = stage(aki, ben, **CALLABLE)
    before = game.view()
    assert aki.post(f"{game.path}/moves", **move).faults == faults
    assert game.view() == before


def test_one_answer_does_not_make_anothers_stale(aki, ben, chie):
    game = stage(aki, ben, chie, hands=[*CALLABLE["hands"], "AH 4H 7H"], top="7S")
    prompt = game.attempt(0, "play", "QS")["prompt"]
    assert game.attempt(2, "claim", prompt=prompt["id"])["prompt"] == {**prompt, "waiting_on": [1]}
    assert game.move(1, "claim", prompt=prompt["id"]).prompt == ("counter", 0)


def test_reach_true_also_declares_if_the_hand_then_allows(aki, ben):
    def reach_after(card):
        game = stage(aki, ben, hands=["3S 4S 5H", "KH QH JH"], top="7S", orders={"reach": "manual"})
        return game.attempt(0, "play", card, reach=True).ok()["seats"][0]["reach"]

    assert (reach_after("3S"), reach_after("4S")) == (True, False)
