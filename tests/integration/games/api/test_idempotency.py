import pytest

from games.models import Game
from tests.support.games import IDLE, stage


def test_a_repeated_move_applies_nothing_and_shows_the_game_as_it_now_is(aki, ben):
    game = stage(aki, ben, **IDLE).move(0, "draw", key="k").move(0, "pass")
    assert game.attempt(0, "draw", key="k").ok() == game.view()
    assert len(game.view()["you"]["hand"]) == 5


def test_a_repeated_create_answers_201_with_the_same_game(aki):
    first = aki.post("/games", key="k", players=2, rounds=3).ok(201)
    assert aki.post("/games", key="k", rounds=3, players=2).ok(201) == first
    assert Game.objects.count() == 1


def test_a_key_cannot_serve_another_body_route_or_game(aki, ben):
    game, other = stage(aki, ben, **IDLE), stage(aki, ben, **IDLE)
    game.move(0, "draw", key="k")
    before = game.view(), other.view()
    for reused in (
        game.attempt(0, "pass", key="k"),
        other.attempt(0, "draw", key="k"),
        aki.post("/games", key="k"),
    ):
        assert reused.problem == (422, "idempotency_key_reused")
    assert (game.view(), other.view(), Game.objects.count()) == (*before, 2)


def test_a_refusal_does_not_use_up_a_key_and_keys_belong_to_an_account(aki, ben):
    game = stage(aki, ben, **IDLE)
    assert game.attempt(1, "draw", key="k").problem == (409, "not_your_turn")
    game.move(0, "play", "KS", key="k").move(1, "draw", key="k")
    assert game.prompt == ("drawn", 1)


@pytest.mark.parametrize("key", ["", "k" * 256, "k\x00", "kü"])
def test_an_unusable_key_is_named(aki, key):
    reply = aki.send("POST", "/games", {}, {"Idempotency-Key": key})
    assert reply.faults == {"Idempotency-Key": "invalid"}
