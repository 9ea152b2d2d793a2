"""A table that is waiting for players, in real Chromium."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESK, invite, page_of
from tests.support.served_games import idle_game
from tests.support.service import needs

pytestmark = needs("chromium", "npm")


def buttons(user):
    """The waiting room's buttons, apart from the players' names."""
    return user.page.locator("waiting-room button:visible:not(.room-player)")


def seats(user):
    return user.page.locator(".room-seats li")


def shown_name(guest):
    return "Guest " + guest.get("/me").json()["username"][6:9]


def test_each_viewer_has_only_the_buttons_that_they_may_use(visit, service):
    host, friend = service.guest(), service.guest()
    path = idle_game(host, players=5)
    creator = visit(page_of(path), client=host).sees("4 more players")
    expect(buttons(creator)).to_have_text(
        ["Add a bot", "Leave", "Copy", "Invite", "Cancel the table"]
    )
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
    expect(buttons(stranger)).to_have_text(
        ["Remove", "Add a bot", "Leave", "Copy", "Invite", "Withdraw"]
    )
    assert [seat["seat"] for seat in host.get(path).json()["seats"]] == [1, 4]


def test_a_hosts_lost_replies_show_no_error_and_change_the_table_once(visit, service):
    host, friend = service.guest(), service.guest().get("/me").json()["username"]
    path = idle_game(host, players=4)
    user = visit(page_of(path), client=host).sees("3 more players")
    user.lose_reply("**/bots").press("Add a bot").sees("2 more players")
    user.lose_reply("**/invitations").type("Invite", username=friend).sees("has been invited")
    user.lose_reply("**/invitations/*").press("Withdraw").does_not_see("Withdraw")
    assert len(host.get(path).json()["seats"]) == 2
    user.lose_reply("**/bots/*").press("Remove").sees("3 more players")
    user.does_not_see("cannot be reached").allow_errors("ERR_FAILED", "404")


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


def test_a_host_holds_seats_and_hears_who_declined(visit, service):
    host, first, second = (service.guest() for _ in range(3))
    first.patch("/me", json={"username": "held_for", "password": "correct horse"})
    path = idle_game(host, players=3, name="Friday <b>", invite=[second.get("/me").json()["id"]])
    creator = visit(page_of(path), client=host).sees("Friday <b>")
    creator.page.get_by_role("switch", name="Hold a seat").check()
    creator.type("Invite", username="held_for").sees("are held for invited players").is_accessible()
    expect(seats(creator)).to_contain_text(["You", "Held", "Held"])
    expect(creator.control("Add a bot")).to_have_count(0)
    expect(buttons(visit(page_of(path)).sees("are held"))).to_have_text(["Copy"])

    friend = visit(page_of(path), client=first).sees(f"{shown_name(host)} has invited you")
    friend.press("Decline").sees("Decline this invitation?").press("Decline").sees("Play Dobon now")
    creator.sees("Declined").type("Invite", username="held_for").sees("cannot be invited to this")
    creator.allow_errors("409").choose(level="hard").press("Add a bot").sees("Bot · Hard")
    visit(page_of(path), client=second).press("Accept").sees("Single round")


def test_those_who_lose_their_place_at_a_private_table_are_told_why(visit, service):
    host, seated, invited = (service.guest() for _ in range(3))
    path = invite(host, seated)
    seated.post(f"{path}/join").raise_for_status()
    host.post(f"{path}/invitations", json={"username": invited.get("/me").json()["id"]})
    creator, player, friend = (
        visit(page_of(path), client=each).sees("One more player")
        for each in (host, seated, invited)
    )
    creator.press("Withdraw")
    friend.sees("Your invitation is no longer open").is_accessible()
    creator.press("Remove").sees("from the table?").press("Remove").sees("2 more players")
    player.sees("The host removed you").page.reload()
    player.sees("The host removed you")
    creator.press("Cancel the table").sees("Cancel this table?").press("Cancel the table")
    creator.sees("This table has been cancelled")
    for tab in player, friend:
        tab.allow_errors("404")


def test_a_private_tables_link_admits_a_newcomer_and_later_a_watcher(visit, service):
    host = service.guest()
    creator = visit(page_of(idle_game(host, visibility="private")), client=host)
    field = creator.page.get_by_label("Link to share")
    expect(field).to_have_value(re.compile(r"\?code=."))
    link = field.input_value()
    newcomer = visit(link).sees("You are invited to a private table").is_accessible()
    newcomer.press("Continue as a guest").sees("One more player").page.reload()
    newcomer.press("Sit down").sees("Single round")

    watcher = visit(link + "x", client=service.guest()).sees("This link does not open a table")
    watcher.page.goto(link)
    watcher.sees("Watching").press("Menu", shown_name(host)).sees("Report")
    for tab in newcomer, watcher:
        tab.allow_errors("404")


def test_leaving_as_the_last_seat_fills_does_not_resign(visit, service):
    host, me, last = (service.guest() for _ in range(3))
    path = idle_game(host, me, players=3)
    tab = visit(page_of(path), client=me)
    tab.page.route("**/leave", lambda route: (last.post(f"{path}/join"), route.continue_()))
    tab.press("Leave").sees("The last seat filled first").sees("Single round").allow_errors("409")
    assert me.get(path).json()["seats"][1]["status"] == "active"
