from random import Random

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Standing
from games.services.maintenance.stuck_games import end_stuck_game
from tests.support.games import matched, start


def figures(player):
    return player.get("/me")["scores"]["dobon"]


def test_a_ranked_game_adds_ranked_points_and_a_rating_in_order_of_score(four, clock):
    game = matched(*four, pace="correspondence")
    scores = [seat["score"] for seat in game.play_out(Random(0), clock)["seats"]]
    ratings = [figures(player)["rating"] for player in game.players]
    assert [figures(player)["ranked_points"] for player in game.players] == scores
    for one in range(4):
        for other in range(4):
            assert (scores[one] > scores[other]) == (ratings[one] > ratings[other])
    assert four[0].every("/me/scores")[0]["ranked"]

    call_command("verify")
    Standing.objects.update(rating=99)
    with pytest.raises(CommandError):
        call_command("verify")


def test_an_unranked_game_adds_no_ranked_points_or_rating_and_a_rematch_is_unranked(four, clock):
    start(*four, pace="correspondence").play_out(Random(0), clock)
    assert (figures(four[0])["ranked_points"], figures(four[0])["rating"]) == (0, None)
    game = matched(*four, pace="correspondence")
    game.play_out(Random(0), clock)
    assert not game.post(0, "rematch")["ranked"]


def test_in_an_abandoned_game_those_who_resigned_are_rated_last(four, clock):
    game = matched(*four)
    clock.advance(5)
    *leavers, stayer = game.players
    game.players = [stayer]
    stayer.patch(f"{game.path}/orders", claims="auto").ok()
    for leaver in leavers:
        leaver.post(f"{game.path}/leave").ok()

    end_stuck_game(game_id=game.id)
    assert game.view()["status"] == "abandoned"
    (last,) = {figures(leaver)["rating"] for leaver in leavers}
    assert figures(stayer)["rating"] > last
    call_command("verify")


def test_a_player_who_leaves_every_turn_to_the_clock_is_rated_last(four, clock):
    game = matched(*four, pace="correspondence", orders={"min_points": 999})  # nobody calls early
    idler, rng = game.players[1], Random(0)
    while not (view := game.view())["outcome"]:
        (seat,) = view["prompt"]["waiting_on"]
        if seat == 1:
            clock.advance(days=1)
        else:
            game.move(seat, **rng.choice(game.view(seat)["you"]["legal"]))
    assert all(figures(idler)["rating"] < figures(p)["rating"] for p in four if p is not idler)


def test_four_who_all_resign_each_lose_rating(four):
    game = matched(*four, pace="correspondence", orders={"min_points": 999})
    for seat in range(4):
        game.post(seat, "leave").ok()
    assert all(figures(player)["rating"] < -2 for player in four)
