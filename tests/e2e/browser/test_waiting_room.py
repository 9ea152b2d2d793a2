"""A table that is waiting for players, in real Chromium."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESK, page_of
from tests.support.served_games import idle_game
from tests.support.service import needs

pytestmark = needs("chromium", "npm")


def buttons(user):
    return user.page.locator("waiting-room").get_by_role("button")


def test_each_viewer_has_only_the_buttons_that_they_may_use(visit, service):
    host, friend = service.guest(), service.guest()
    path = idle_game(host, players=5)
    creator = visit(page_of(path), client=host).sees("4 more players")
    expect(buttons(creator)).to_have_text(["Add a bot", "Leave", "Copy", "Invite"])
    creator.type("Invite", username="nobody at all")
    name = creator.page.locator('[data-field="username"]')
    expect(name).to_contain_text("There is no such player.")
    name.get_by_role("textbox").fill(friend.get("/me").json()["username"])

    stranger = visit(page_of(path)).sees("as a guest").sees("practice game")
    expect(buttons(stranger)).to_have_text(["Sit down", "Copy"])
    stranger.press("Sit down")
    expect(buttons(stranger)).to_have_text(["Leave", "Copy", "Invite"])

    # The name that was typed is still there after the stranger's arrival.
    creator.sees("3 more players").press("Invite").sees("has been invited").allow_errors("400")
    assert len(friend.get("/me/invitations").json()["results"]) == 1
    creator.double_tap("Add a bot").sees("2 more players").is_accessible()
    creator.press("Leave").sees("Play Dobon now")
    expect(buttons(stranger)).to_have_text(["Add a bot", "Leave", "Copy", "Invite"])
    assert [seat["seat"] for seat in host.get(path).json()["seats"]] == [1, 4]


def test_closing_a_table_is_confirmed_and_not_asked_once_the_game_begins(visit, service):
    host, other = service.guest(), service.guest()
    closed, begun = idle_game(host), idle_game(host)
    user = visit(page_of(closed), client=host).press("Leave").sees("Close this table?")
    user.press("Close the table").sees("Play Dobon now")
    user.page.go_back()
    user.sees("This table has closed")

    user.page.goto(page_of(begun))
    user.press("Leave").sees("Close this table?")
    other.post(f"{begun}/join").raise_for_status()
    user.does_not_see("Close this table?")
    assert host.get(begun).json()["seats"][0]["status"] == "active"


def test_the_log_names_those_who_sat_down_after_the_page_opened(visit, service):
    host = service.guest()
    path = idle_game(host)
    creator = visit(page_of(path), client=host, viewport=DESK).sees("One more player")
    friend = visit(page_of(path), viewport=DESK).press("Sit down")
    creator.press("K of spades")
    friend.press("K of hearts").sees("You played K of hearts.")
    creator.sees(re.compile(r"^Guest \w+ played K of hearts\.$"))
