import json

from django.core.management import call_command

from tests.support.games import CALLABLE, stage, start


def test_the_last_player_is_told_and_wins_after_this_round_whatever_the_scores(
    aki, ben, chie, clock, tmp_path
):
    hands = ["QS KD KH", "2H 4D 6C", "KC JC JD"]
    game = stage(aki, ben, chie, hands=hands, top="7S", rounds=3)
    game.post(1, "leave").ok()
    assert (game.view()["you"]["can_end"], aki.notifications()) == (False, ["game_started"])
    assert game.post(0, "end").problem == (409, "others_playing")

    game.post(2, "leave").ok()
    assert (game.view()["you"]["can_end"], aki.notifications()[-1]) == (True, "others_resigned")
    assert game.post(2, "end").problem == (409, "resigned")
    for _ in range(2):
        view = game.post(0, "end").ok()
        assert (view["status"], view["ends_early"], view["you"]["can_end"]) == (
            "playing",
            True,
            False,
        )
    assert game.event_summary().count("game_ending:0") == 1

    view = game.move(0, "play", "QS").move(0, "decline").view()
    assert [seat["score"] for seat in view["seats"]] == [-36, 36, 0]
    assert view["outcome"] == {"reason": "completed", "places": [1, 2, 3], "winners": [0]}
    call_command("verify")
    (tmp_path / "game.json").write_text(json.dumps(aki.get(f"{game.path}/export")))
    call_command("replay", tmp_path / "game.json")


def test_the_last_player_wins_ahead_of_the_servers_bots(aki, ben):
    hands = ["QS KD KH", "KC JC JD", "2H 4D 6C"]
    game = stage(aki, ben, bots=["normal"], hands=hands, top="7S", rounds=2)
    game.post(1, "leave").ok()
    game.post(0, "end").ok()
    assert game.move(0, "play", "QS").move(0, "decline").view()["outcome"]["places"] == [1, 3, 2]


def test_between_rounds_the_game_ends_at_once(aki, ben):
    game = stage(aki, ben, **CALLABLE, rounds=2, break_ends="ready", break_seconds=60)
    game.move(0, "ready").move(1, "ready")
    game.move(0, "play", "QS").move(1, "claim").move(0, "decline").post(1, "leave").ok()
    assert game.post(0, "end").ok()["outcome"]["winners"] == [0]


def test_the_first_round_is_still_played_and_a_game_against_bots_cannot_be_ended(aki, ben):
    game = start(aki, ben, rounds=4, break_seconds=5)
    game.post(1, "leave").ok()
    assert game.post(0, "end").ok()["status"] == "playing"
    assert start(aki, bots=["easy"], break_seconds=5).post(0, "end").problem == (
        409,
        "others_playing",
    )
