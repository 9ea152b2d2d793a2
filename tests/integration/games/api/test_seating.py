from uuid import uuid4

from tests.support.games import CALLABLE, IDLE, stage, start


def test_the_game_starts_when_it_is_full_and_deals_after_a_break(aki, ben, clock):
    game = start(aki, ben, break_seconds=5)
    view = game.view()
    assert (view["status"], view["round"]) == ("playing", None)
    assert view["prompt"] == {
        "id": 1,
        "kind": "break",
        "waiting_on": [],
        "deadline": "2027-01-05T10:00:05.000Z",
        "callers": [],
    }
    clock.advance(5)
    assert game.view()["round"]["number"] == 1


def test_joining_twice_takes_one_seat_and_may_set_orders(aki, ben):
    game = start(aki, ben, players=3)
    view = game.post(1, "join", orders={"reach": "manual"}).ok()
    assert (len(view["seats"]), view["you"]["orders"]["reach"]) == (2, "manual")


def test_a_full_game_takes_nobody_else(aki, ben, chie):
    assert chie.post(f"{start(aki, ben).path}/join").problem == (409, "game_full")


def test_a_freed_seat_is_the_next_one_taken(aki, ben, chie):
    game = start(aki, ben, players=3)
    assert game.post(0, "leave").ok()["you"] is None
    assert chie.post(f"{game.path}/join")["you"]["seat"] == 0
    assert [e["status"] for e in game.events()] == ["active", "active", "free", "active"]


def test_the_last_player_out_abandons_the_game(aki, ben):
    game = start(aki, players=3, bots=["easy"])
    view = game.post(0, "leave").ok()
    assert view["status"] == "abandoned"
    assert view["outcome"] == {"reason": "abandoned", "places": [], "winners": []}
    assert ben.post(f"{game.path}/join").problem == (409, "game_not_playing")
    assert aki.scores()["games"] == 0


def test_a_resigned_seat_is_played_by_a_bot_and_cannot_return(aki, ben, clock):
    game = stage(aki, ben, **IDLE)
    view = game.post(0, "leave").ok()
    assert (view["seats"][0]["status"], view["you"]["legal"]) == ("resigned", [])
    for refused in (game.post(0, "join"), game.attempt(0, "draw"), game.order(0, claims="auto")):
        assert refused.problem == (409, "resigned")
    assert game.post(0, "leave").ok() == view
    clock.advance(1)
    assert game.prompt == ("turn", 1)


def test_a_player_who_leaves_while_called_still_pays(aki, ben):
    game = stage(aki, ben, **CALLABLE, scored=True).move(0, "play", "QS").move(1, "claim")
    view = game.post(0, "leave").ok()
    assert view["last_result"]["points"] == [-36, 36]
    assert (aki.scores()["points"], ben.scores()["points"]) == (-36, 36)


def test_the_only_player_of_a_bot_game_cannot_escape_by_leaving(aki):
    game = stage(aki, bots=["easy"], **CALLABLE, scored=True, rounds=4).move(0, "play", "QS")
    view = game.post(0, "leave").ok()
    assert (view["status"], view["outcome"]["places"]) == ("abandoned", [2, 1])
    assert aki.scores() == {"points": -36, "rounds": 1, "rounds_won": 0, "games": 1, "games_won": 0}


def test_once_all_have_resigned_bots_play_the_round_out(aki, ben):
    game = stage(aki, ben, **IDLE, rounds=3, scored=True)
    game.post(0, "leave").ok()
    view = game.post(1, "leave").ok()
    assert (view["status"], view["last_result"]["round"], view["prompt"]) == ("abandoned", 1, None)
    assert aki.scores()["points"] == view["seats"][0]["score"]


def test_a_resigned_seat_is_placed_last_whatever_its_score(aki, ben, chie):
    hands = [*CALLABLE["hands"], "KC QC JC"]
    game = stage(aki, ben, chie, hands=hands, top="7S").move(0, "play", "QS")
    game.post(1, "leave").ok()
    view = game.move(0, "decline").view()
    assert view["last_result"]["points"] == [-36, 36, 0]
    assert view["outcome"] == {"reason": "completed", "places": [2, 3, 1], "winners": [2]}


def test_someone_elses_game_can_only_be_watched(aki, ben, chie):
    game = start(aki, ben)
    before = game.view()
    assert chie.get(game.path).ok()["you"] is None
    for refused in (
        chie.post(f"{game.path}/moves", type="draw"),
        chie.post(f"{game.path}/leave"),
        chie.patch(f"{game.path}/orders", claims="auto"),
    ):
        assert refused.problem == (403, "not_seated")
    assert game.view() == before


def test_an_unknown_game_is_not_found(aki):
    for path in (f"/games/{uuid4()}", "/games/7"):
        assert aki.get(path).problem == aki.post(f"{path}/join").problem == (404, "not_found")
