from random import Random

import pytest
from django.core.management import CommandError, call_command

from accounts.models import RoundScore, Standing
from accounts.services.scores import provisional
from games.services.maintenance.stuck_games import end_stuck_game
from tests.support.client import Client
from tests.support.games import matched, rigged_shuffle, start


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
    assert (last < -2, figures(stayer)["rating"]) == (True, None)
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


def ratings(game):
    return game.players[0].get(f"{game.path}/ratings").ok()["results"]


def test_three_who_resign_give_the_fourth_no_rating_points_or_place(four, stranger, clock):
    game = matched(*four, pace="correspondence", orders={"min_points": 999})
    assert game.players[0].get(f"{game.path}/ratings").problem == (409, "game_not_over")
    farmer, *puppets = game.players
    for puppet in puppets:
        puppet.post(f"{game.path}/leave").ok()
    game.players = [farmer]
    game.order(0, min_points=0).ok()
    assert game.play_out(Random(0), clock)["seats"][0]["score"] != 0

    assert (figures(farmer)["rating"], figures(farmer)["ranked_points"]) == (None, 0)
    for by in ("points", "rating"):
        board = stranger.every(f"/leaderboards/dobon?by={by}")
        assert {row["player"]["id"] for row in board} == {puppet.id for puppet in puppets}
    own, *theirs = ratings(game)
    assert (own["rating"], own["ranked_points"], own["forfeited"]) == (None, 0, False)
    assert all(r["forfeited"] and r["rating"] < 0 and r["ranked_points"] <= 0 for r in theirs)
    call_command("verify")


def test_a_call_on_a_stand_in_costs_its_player_and_earns_the_caller_nothing(four, clock):
    # The stand-in's only playable card is the queen, which seat 1 calls with A + A + 4 + 6.
    hands = "QS KD KH KC AH AD 4D 6C JH JD JC 10H 10D 10C 9H 9D 5S"
    with rigged_shuffle(hands.split()):
        game = matched(*four, pace="correspondence")
        assert game.prompt == ("turn", 0)
        game.post(0, "leave").ok()
        assert game.view(1)["last_result"]["points"] == [-48, 48, 0, 0]
        assert [rating["ranked_points"] for rating in ratings(game)] == [-48, 0, 0, 0]
        assert len({rating["rating"] for rating in ratings(game)[1:]}) == 1
        assert (figures(game.players[1])["points"], figures(game.players[1])["ranked_points"]) == (
            48,
            0,
        )
        call_command("verify")
        RoundScore.objects.filter(ranked_points=-48).update(ranked_points=0)
        with pytest.raises(CommandError):
            call_command("verify", game.id)


def test_the_result_has_each_players_old_and_new_rating(four, clock):
    def play():
        game = matched(*four, pace="correspondence", bots_after_seconds=0)
        scores = [seat["score"] for seat in game.play_out(Random(0), clock)["seats"]]
        assert [rating["ranked_points"] for rating in ratings(game)] == scores
        return game

    first, second = play(), play()
    after_first = {row["player"]["id"]: row["rating"] for row in ratings(first)}
    assert {row["rating_before"] for row in ratings(first)} == {None}
    for row, player in zip(ratings(second), second.players, strict=True):
        assert row["rating_before"] == after_first[player.id]
        assert (row["rating"], row["provisional"]) == (figures(player)["rating"], True)
    unranked = start(*four[:2], pace="correspondence")
    unranked.play_out(Random(0), clock)
    assert ratings(unranked) == []


def test_a_rating_is_provisional_until_enough_games_and_opponents(four, clock, monkeypatch):
    monkeypatch.setattr(provisional, "MIN_GAMES", 2)
    monkeypatch.setattr(provisional, "MIN_OPPONENTS", 4)
    aki, ben, chie, dai = four

    def established_after(*players, resigning=None):
        game = matched(
            *players, pace="correspondence", bots_after_seconds=0, orders={"min_points": 999}
        )
        if resigning:
            resigning.post(f"{game.path}/leave").ok()
        for player in set(players) - {resigning}:
            player.patch(f"{game.path}/orders", min_points=0)
        assert game.play_out(Random(0), clock)["ranked"]
        clock.advance(days=1)
        return {row["player"]["id"] for row in aki.every("/leaderboards/dobon?provisional=false")}

    eri = Client.signed_up("eri")
    assert established_after(*four) == set()
    assert established_after(*four) == set(), "the games are enough, but not the opponents"
    assert established_after(aki, ben, chie, eri, resigning=eri) == set()
    assert established_after(aki, ben, chie, eri) == {aki.id, ben.id, chie.id}
    assert (figures(aki)["provisional"], figures(dai)["provisional"]) == (False, True)
    call_command("verify")
    Standing.objects.update(provisional=False)
    with pytest.raises(CommandError):
        call_command("verify")
