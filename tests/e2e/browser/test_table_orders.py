"""Planning a turn, and the other standing orders, at the table and on the account page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESK, SHORT_PHONE, page_of
from tests.support.served_games import idle_game, move
from tests.support.service import eventually, needs
from tests.support.staged_tables import (
    by_correspondence,
    draw_and_pass,
    off_turn,
    plan,
    staged_game,
)

pytestmark = needs("chromium", "npm")


def orders(player, path):
    return player.get(path).json()["you"]["orders"]


def planned(player, path):
    moves = (orders(player, path)["next_turn"] or {"moves": []})["moves"]
    return [(each["card"] or each["type"], each["suit"]) for each in moves]


def switch(root, name):
    return root.get_by_role("switch", name=name)


def test_a_plan_is_ranked_changed_and_withdrawn(visit, service):
    me, other = service.guest(), service.guest()
    rules = {"eight": "wild_suit", "opening_claim": False, "hand_limit": 6}
    path = off_turn([me, other], house_rules=rules)
    tab = visit(page_of(path), client=me, viewport=SHORT_PHONE).press("Plan your next turn")
    tab.sees("An instant move suggests").double_tap("Q of diamonds")
    tab.control("Q of diamonds, choice 1").press("ArrowLeft")
    tab.page.keyboard.press("Enter")
    expect(tab.control("8 of hearts, choice 2")).to_be_focused()
    tab.choose(**{"suit-8H": "C"})
    switch(tab.page, "Otherwise draw").check()
    switch(tab.page, "Even if someone declares reach").check()
    tab.sees("If you owe 3 cards or more by then, this draw will burst").is_accessible()
    tab.press("Save the plan").sees("Your plan is saved.")
    assert planned(me, path) == [("QD", None), ("8H", "C"), ("draw", None)]
    assert orders(me, path)["next_turn"]["despite_reach"]

    tab.press("Your plan", "Q of diamonds, choice 1").sees("not saved yet")
    tab.press("Save the plan").does_not_see("Save the plan")
    assert planned(me, path) == [("8H", "C"), ("draw", None)]
    tab.press("Your plan", "Withdraw the plan").sees("Plan your next turn").sees("is withdrawn")
    assert planned(me, path) == []


def test_a_ranking_survives_a_reload_and_the_game_moving_on(visit, service):
    players = me, second, third = [service.guest() for _ in range(3)]
    path = off_turn(players)
    tab = visit(page_of(path), client=me).press("Plan your next turn", "4 of spades")
    tab.page.reload()
    tab.press("Plan your next turn")

    def move_first(route):
        move(second, path, "play", card="QS")
        route.continue_()

    tab.page.route("**/games/*/orders", move_first, times=1)
    tab.press("Save the plan").sees("The game has moved on").allow_errors("409")
    move(third, path, "play", card="JS")
    tab.sees("It is now your turn")
    expect(tab.control("4 of spades, choice 1")).to_be_visible()

    tab.lose_reply("**/games/*/orders").press("Make the move now").sees("Your plan has been used.")
    tab.sees("You played 4♠").allow_errors("ERR_FAILED", "409")
    assert planned(me, path) == []


def test_the_planner_says_when_a_save_has_failed_or_no_move_would_be_made(visit, service):
    me, other = service.guest(), service.guest()
    path = off_turn([me, other])
    tab = visit(page_of(path), client=me).press("Plan your next turn", "Q of diamonds")
    tab.page.route("**/games/*/orders", lambda route: route.abort())
    tab.press("Save the plan").sees("cannot be reached").allow_errors("ERR_FAILED")
    expect(tab.page.locator(".plan-status")).to_contain_text("has not confirmed this plan")
    tab.page.unroute("**/games/*/orders")

    draw_and_pass(other, path)
    tab.sees("none of these moves is allowed")
    expect(tab.control("Make the move now")).to_be_disabled()
    tab.press("4 of spades", "Make the move now").sees("You played 4♠")


@pytest.mark.animated
def test_a_plan_that_reach_dropped_is_given_again_and_used_during_an_edit(visit, service):
    players = me, second, third = [service.guest() for _ in range(3)]
    path = by_correspondence(players, "KS 4S 8H QD QS AH 5C 6D JS QH KD 10C 7S")
    move(me, path, "play", card="KS")
    plan(me, path, "4S")
    tab = visit(page_of(path), client=me).sees("Your plan")
    move(second, path, "play", card="QS")
    tab.sees("Your plan was dropped: Guest").sees("declared reach.")
    tab.press("Plan your next turn", "Save the plan").does_not_see("was dropped")
    assert planned(me, path) == [("4S", None)]

    tab.press("Your plan", "Q of diamonds")
    move(third, path, "play", card="JS")
    tab.sees("Your earlier plan has just been used")
    expect(tab.control("Q of diamonds, choice 1")).to_be_visible()


def test_forced_moves_are_proposed_once_in_the_waiting_room_or_at_the_table(visit, service):
    host, friend = service.guest(), service.guest()
    path, earlier = (idle_game(player, pace="correspondence") for player in (host, friend))
    room = visit(page_of(path), client=host).sees("An instant move suggests")
    room.press("No, ask me").does_not_see("Make forced moves for you?")
    table = visit(page_of(path), client=friend).press("Sit down", "Set up")
    table.sees("An instant move suggests").press("Turn it on").sees("Saved.")
    for player, answer in [(host, "ask"), (friend, "auto")]:
        defaults = player.get("/me/orders").json()
        assert orders(player, path)["forced"] == defaults["correspondence"]["forced"] == answer
        assert defaults["chosen"] == {"live": [], "correspondence": ["forced"]}

    assert orders(friend, earlier)["forced"] == "auto"

    with room.page.expect_response("**/me/orders"):
        room.page.reload()
    room.sees("Your turn").does_not_see("Set up")


def test_a_live_game_logs_forced_moves_and_loads_nothing_of_correspondence(visit, service):
    me = service.guest()
    rules = {"opening_claim": False, "free_draw": False, "jokers": 0}
    path = staged_game([me], "KH QH JH 10D KS QS JS 10S 7C 9D", bots=["easy"], house_rules=rules)
    tab = visit("about:blank", client=me, viewport=DESK)
    requests = []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.page.goto(page_of(path))
    switch(tab.press("Menu").sees("An instant move suggests").page, "Auto forced moves").check()
    tab.sees("You drew 9 of diamonds. (Forced move)").sees("You passed. (Forced move)")
    assert [url for url in requests if "correspondence" in url or url.endswith("/moves")] == []


def test_default_orders_are_set_applied_to_current_games_and_reset(visit, service):
    me = service.guest()
    path = off_turn([me, service.guest()])
    tab = visit("/#/account/orders", client=me).sees("An instant move suggests").is_accessible()
    panel = tab.page.locator(".panel", has_text="Correspondence")
    switch(panel, "Auto forced moves").check()
    panel.get_by_label("Only calls worth at least").fill("20")
    tab.page.keyboard.press("Tab")
    eventually(lambda: me.get("/me/orders").json()["correspondence"]["min_points"] == 20)
    tab.press("Apply to my current games").sees("Applied to 1 correspondence game.")
    assert (orders(me, path)["forced"], orders(me, path)["min_points"]) == ("auto", 20)
    assert me.get("/me/orders").json()["live"]["forced"] == "ask"

    panel.get_by_role("button", name="Reset").click()
    expect(switch(panel, "Auto forced moves")).not_to_be_checked()


def test_a_switch_takes_a_double_tap_as_one_and_survives_a_lost_reply(visit, service):
    me = service.guest()
    tab = visit("/#/account/orders", client=me)
    forced = switch(tab.page.locator(".panel", has_text="Live"), "Auto forced moves")
    forced.click(trial=True)
    tab.lose_reply("**/me/orders")
    forced.dblclick(delay=70)
    tab.sees("Saved.").allow_errors("ERR_FAILED")
    expect(forced).to_be_checked()
    assert me.get("/me/orders").json()["live"]["forced"] == "auto"


def test_the_planner_says_what_a_plan_will_not_do(visit, service):
    me, other = service.guest(), service.guest()
    path = off_turn([me, other], house_rules={"opening_claim": False, "free_draw": False})
    me.patch(f"{path}/orders", json={"reach": "manual"}).raise_for_status()
    tab = visit(page_of(path), client=me).press("Plan your next turn")
    tab.sees("will not declare reach").sees("Draw if no card in my hand can be played")
