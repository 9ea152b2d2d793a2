import pytest

from games.models import Game
from games.rules.options import CHOICES

TIMES = ("rounds", "turn_seconds", "reaction_seconds", "break_seconds")

NO_TURN_ORDERS = {"forced": "ask", "next_turn": None}


def test_every_field_is_optional(aki):
    view = aki.send("POST", "/games").ok(201)
    assert (view["status"], view["ruleset"], view["players"]) == ("waiting", "dobon", 4)
    assert [view[name] for name in TIMES] == [4, 30, 4, 5]
    assert (view["visibility"], view["practice"], view["ranked"]) == ("unlisted", False, False)
    assert (view["round"], view["prompt"], view["now"]) == (None, None, "2027-01-05T10:00:00.000Z")
    assert view["you"] == {
        "seat": 0,
        "hand": [],
        "waits": [],
        "legal": [],
        "answer": None,
        "unplayable": [],
        "draw_bursts": False,
        "missed_turns": 0,
        "order_moves": [],
        "dropped_plan": None,
        "can_end": False,
        "orders": {"reach": "auto", "claims": "ask", "min_points": 0, **NO_TURN_ORDERS},
    }


def test_correspondence_picks_slow_defaults(aki):
    view = aki.post("/games", pace=" Correspondence ", orders={"min_points": 9}).ok(201)
    assert [view[name] for name in TIMES] == [1, 86_400, 43_200, 0]
    assert view["you"]["orders"] == {
        "reach": "auto",
        "claims": "auto",
        "min_points": 9,
        **NO_TURN_ORDERS,
    }


def test_bots_take_the_last_seats(aki):
    seats = aki.post("/games", bots=["easy", "NORMAL"]).ok(201)["seats"]
    assert [(s["seat"], s["bot_level"]) for s in seats] == [(0, None), (2, "easy"), (3, "normal")]


def test_house_rules_override_the_preset(aki):
    house_rules = {"eight": "Wild_Suit", "barred_ranks": [9, 1, 9], "hand_limit": None}
    presets = {preset["name"]: preset["rules"] for preset in aki.get("/rulesets")["results"]}
    rules = aki.post("/games", house_rules=house_rules).ok(201)["rules"]
    assert rules == presets["dobon"] | house_rules | {"eight": "wild_suit", "barred_ranks": [1, 9]}


def test_every_listed_value_of_every_option_is_accepted(aki):
    options = aki.get("/rulesets").ok()["options"]
    assert [option["name"] for option in options] == list(CHOICES)
    for option in options:
        for value in [option["values"]] if option["multiple"] else option["values"]:
            view = aki.post("/games", ruleset="den", house_rules={option["name"]: value}).ok(201)
            assert view["rules"][option["name"]] == value


def test_decks_stage_each_round_and_are_never_echoed(aki):
    deck = ["joker", "♥5", "th", "X1", "2♣\ufe0f", "ａｓ", " 3 d", "KS", "QH", "JD"]
    view = aki.post("/games", players=2, bots=["easy"], break_seconds=0, decks=[deck]).ok(201)
    assert (view["practice"], view["you"]["hand"]) == (True, ["X2", "5H", "10H", "X1"])
    assert view["round"]["top"] == "QH"
    assert "JD" not in str(view)


@pytest.mark.parametrize(
    ("body", "field", "code"),
    [
        ({"players": 1}, "players", "min_value"),
        ({"players": 10**400}, "players", "max_value"),
        ({"players": "4"}, "players", "wrong_type"),
        ({"players": True}, "players", "wrong_type"),
        ({"players": 2.5}, "players", "wrong_type"),
        ({"players": None}, "players", "null"),
        ({"rounds": 101}, "rounds", "max_value"),
        ({"turn_seconds": 0}, "turn_seconds", "min_value"),
        ({"reaction_seconds": 1e300}, "reaction_seconds", "max_value"),
        ({"break_seconds": 61}, "break_seconds", "max_value"),
        ({"ruleset": "uno"}, "ruleset", "invalid_choice"),
        ({"ruleset": "den\x00"}, "ruleset", "invalid_choice"),
        ({"pace": ["live"]}, "pace", "wrong_type"),
        ({"bots": ["expert"]}, "bots.0", "invalid_choice"),
        ({"bots": "easy"}, "bots", "not_a_list"),
        ({"players": 2, "bots": ["easy", "easy"]}, "bots", "too_many"),
        (
            {"orders": {"next_turn": {"moves": [{"type": "draw"}]}}},
            "orders.next_turn",
            "not_allowed",
        ),
        ({"orders": {"claims": "never"}}, "orders.claims", "invalid_choice"),
        ({"orders": {"min_points": -1}}, "orders.min_points", "min_value"),
        ({"house_rules": []}, "house_rules", "wrong_type"),
        ({"house_rules": {"jokres": 1}}, "house_rules.jokres", "unknown_field"),
        ({"house_rules": {"jokers": True}}, "house_rules.jokers", "wrong_type"),
        ({"house_rules": {"reach": 1}}, "house_rules.reach", "wrong_type"),
        ({"house_rules": {"skip_rank": 8}}, "house_rules.skip_rank", "invalid_choice"),
        ({"house_rules": {"barred_ranks": [0]}}, "house_rules.barred_ranks.0", "invalid_choice"),
        ({"house_rules": {"skip_rank": 9}}, "house_rules.reverse_rank", "rank_used_twice"),
        (
            {"house_rules": {"hand_size": 7, "hand_limit": 7}},
            "house_rules.hand_size",
            "hand_at_limit",
        ),
        (
            {"players": 8, "house_rules": {"hand_size": 6}},
            "house_rules.hand_size",
            "stock_too_small",
        ),
        ({"decks": [["5H", "2S", "♥5"]]}, "decks.0.2", "duplicate"),
        ({"decks": [["1H"]]}, "decks.0.0", "not_a_card"),
        ({"decks": ["5H"]}, "decks.0", "not_a_list"),
        ({"decks": [["joker"] * 3]}, "decks.0.2", "not_in_pack"),
        ({"decks": [["X2"]], "house_rules": {"jokers": 1}}, "decks.0.0", "not_in_pack"),
        ({"decks": [[], []], "rounds": 1}, "decks", "too_many"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_setting_is_named_and_creates_nothing(aki, body, field, code):
    reply = aki.post("/games", **body)
    assert reply.faults == {field: code}
    assert field in reply["detail"]
    assert not Game.objects.exists()


def test_a_number_too_long_for_python_is_just_too_large(aki):
    assert aki.send("POST", "/games", f'{{"rounds": {"9" * 9000}}}').faults == {
        "rounds": "max_value"
    }


def test_creating_needs_a_token(stranger):
    assert stranger.post("/games").problem == (401, "unauthenticated")
