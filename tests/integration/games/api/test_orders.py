from tests.support.games import CALLABLE, stage, start


def test_reach_is_declared_for_a_player_unless_it_is_manual(aki, ben):
    hands = ["AS 2D 4D", "AH 2H 4H"]
    game = stage(aki, ben, hands=hands, top="7S", orders={"reach": "manual"})
    assert [seat["reach"] for seat in game.view()["seats"]] == [False, True]
    assert {"type": "reach"} in game.view()["you"]["legal"]
    assert game.order(0, reach="auto").ok()["seats"][0]["reach"]


def test_a_player_who_has_not_declared_reach_cannot_call(aki, ben):
    game = stage(aki, ben, hands=["2H 4D 6C", "QS KD KH"], top="7S", orders={"reach": "manual"})
    assert game.move(1, "play", "QS").attempt(0, "claim").problem == (409, "no_reach")


def test_auto_calls_and_counters_in_the_same_request(aki, ben):
    game = stage(aki, ben, hands=["QS 5H 7H", "2H 4D 6C"], top="7S", pace="correspondence")
    assert game.attempt(0, "play", "QS")["last_result"]["points"] == [72, -72]


def test_auto_declines_a_call_worth_less_than_min_points(aki, ben):
    def prompt_after_the_queen(min_points):
        game = stage(aki, ben, **CALLABLE)
        game.order(1, claims="auto", min_points=min_points).ok()
        return game.move(0, "play", "QS").prompt

    assert (prompt_after_the_queen(36), prompt_after_the_queen(37)) == (("counter", 0), ("turn", 1))


def test_changed_orders_apply_to_the_open_prompt(aki, ben):
    game = stage(aki, ben, **CALLABLE).move(0, "play", "QS")
    assert game.order(1, claims="AUTO").ok()["prompt"]["kind"] == "counter"


def test_auto_settles_a_draw_only_when_the_rules_allow_no_play(aki, ben):
    cards = {"hands": ["AH AD 2H", "KH QH JH"], "top": "7S", "pace": "correspondence"}
    assert stage(aki, ben, **cards, stock="KD").move(0, "draw").prompt == ("drawn", 0)
    assert stage(aki, ben, **cards, ruleset="den", stock="KD").move(0, "draw").prompt == ("turn", 1)
    won = stage(aki, ben, **cards, ruleset="den", stock="3D").attempt(0, "draw")
    assert won["last_result"]["kind"] == "self_draw"


def test_orders_are_private(aki, ben):
    game = start(aki, ben, players=3)
    before = game.view(1), game.events(ben)
    game.order(0, min_points=50).ok()
    assert (game.view(1), game.events(ben)) == before
