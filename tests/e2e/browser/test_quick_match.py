"""Quick match, in real Chromium."""

import re

from playwright.sync_api import expect

from tests.support.served_games import idle_game
from tests.support.service import eventually, needs

pytestmark = needs("chromium", "npm")


def status(client):
    return client.get("/queue").json()["status"]


def search(tab, **wish):
    tab.choose(**wish).page.get_by_role("switch").uncheck()
    return tab.press("Find a match").sees("Looking for players")


def test_quick_match_seats_two_strangers_in_one_game_despite_a_lost_reply(visit, service):
    first, second = (visit("/#/queue").choose(ruleset="den", players=2) for _ in range(2))
    requests = []
    second.page.on("request", lambda request: requests.append(request))
    first.is_accessible().press("Find a match").sees("Looking for players")
    second.lose_reply("**/api/v1/queue").press("Find a match")
    for stranger in first, second:
        stranger.page.wait_for_url(re.compile("#/game/"))
    assert first.page.url == second.page.url
    game = service.client().get(f"/games/{first.page.url.split('/')[-1]}").json()
    assert game["break_ends"] == "ready"
    sent, repeated = (r for r in requests if r.method == "POST" and r.url.endswith("/queue"))
    assert sent.headers["idempotency-key"] == repeated.headers["idempotency-key"]
    second.allow_errors("ERR_FAILED")


def test_a_search_outlasts_a_reload_and_is_shared_with_another_tab(visit, service):
    me = service.guest()
    user = visit("/#/queue", client=me).sees("matched only with other guests")
    other_tab = user.open_tab("/#/queue")
    for tab in user, other_tab:
        tab.choose(players=7).page.get_by_role("switch").uncheck()
    user.double_tap("Find a match").sees("Looking for players").page.reload()
    user.sees("Dobon · Live · 7 players").sees("No bots will be added").is_accessible()
    other_tab.press("Find a match").sees("Looking for players")
    user.press("Cancel").sees("Find a match")
    expect(user.page.get_by_label("Players")).to_have_value("7")
    other_tab.sees("The search has ended.").sees("Find a match").allow_errors("409")
    assert status(me) == "none"


def test_a_live_request_stands_only_while_its_page_is_in_view(visit, service):
    me = service.guest()

    def is_withdrawn():
        # These polls keep the request from lapsing, so only a withdrawal ends it.
        eventually(lambda: status(me) == "none")

    user = search(visit("/#/queue", client=me), players=6)
    user.set_hidden(True).sees("Paused")
    is_withdrawn()
    user.set_hidden(False).sees("Looking for players")
    assert me.get("/queue").json()["request"]["players"] == 6

    user.press("Rules").sees("The search stopped when you left")
    is_withdrawn()
    user.page.go_back()
    search(user, players=6)
    idle_game(me, service.guest())
    user.sees("The search has ended.")

    search(user, players=6).page.close(run_before_unload=True)
    is_withdrawn()


def test_a_player_who_leaves_as_the_match_is_made_is_taken_to_the_game(visit, service):
    me, other = service.guest(), service.guest()
    user = search(visit("/#/queue", client=me), players=2)
    # Polls hang, so only the reply to the withdrawal can tell of the match.
    user.page.route("**/api/v1/queue", lambda r: r.request.method == "GET" or r.continue_())
    user.page.wait_for_event("request", lambda request: request.url.endswith("/queue"))
    other.post("/queue", json={"players": 2}).raise_for_status()
    game = eventually(lambda: me.get("/queue").json()["game"])
    user.press("Rules").page.wait_for_url(f"**/#/game/{game}")


def test_a_correspondence_request_waits_on_the_home_page_until_it_is_cancelled(visit, service):
    me = service.guest()
    user = search(visit("/#/queue", client=me), players=5, pace="correspondence")
    user.sees("You can leave this page").page.goto("/#/")
    user.sees("Play Dobon now").sees("Dobon · Correspondence · 5 players").is_accessible()
    assert status(me) == "waiting"
    user.press("Cancel the search").does_not_see("Looking for players")
    assert status(me) == "none"
