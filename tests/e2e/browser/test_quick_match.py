"""Quick match, in real Chromium."""

import re

from tests.support.service import needs

pytestmark = needs("chromium", "npm")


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
    user = visit("/#/queue", client=me)
    other_tab = user.open_tab("/#/queue")
    for tab in user, other_tab:
        tab.choose(players=7).page.get_by_role("switch").uncheck()
    user.double_tap("Find a match").sees("Looking for players").page.reload()
    other_tab.press("Find a match").sees("Looking for players")
    user.sees("Looking for players").press("Cancel").sees("Find a match")
    other_tab.sees("The search has ended.").sees("Find a match").allow_errors("409")
    assert me.get("/queue").json()["status"] == "none"
