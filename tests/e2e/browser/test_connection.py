"""What the web app loads, and how it stays connected."""

import re

from playwright.sync_api import expect

from tests.support.browser import page_of
from tests.support.served_games import idle_game, move
from tests.support.service import needs

pytestmark = needs("chromium", "npm")


def test_one_tap_seats_a_newcomer_at_a_light_and_locked_down_page(visit, service):
    guest = visit("about:blank")
    replies = []
    guest.page.on("response", lambda reply: replies.append(reply))
    assert "default-src 'none'" in guest.page.goto("/").headers["content-security-policy"]
    guest.press("Play Dobon now").sees("Round 1 of 4")
    expect(guest.page.locator(".hand .card").first).to_be_visible()

    assert all(reply.url.startswith(service.address) for reply in replies)
    ended = [reply for reply in replies if not reply.url.endswith("/me/stream")]
    assert sum(reply.request.sizes()["responseBodySize"] for reply in ended) < 150_000
    game = guest.page.url.rpartition("/")[2]
    assert service.client().get(f"/games/{game}").json()["break_ends"] == "ready"


def test_seven_game_tabs_hold_one_poll_and_one_stream_and_all_stay_current(visit, service):
    me, other = service.guest(), service.guest()
    paths = [idle_game(other, me) for _ in range(7)]
    first = visit("about:blank", client=me)
    context, waiting = first.page.context, set()
    stays_open = re.compile("wait=25|/me/stream").search
    context.on("request", lambda request: stays_open(request.url) and waiting.add(request))
    context.on("requestfinished", lambda request: waiting.discard(request))
    context.on("requestfailed", lambda request: waiting.discard(request))
    tabs = [first.open_tab(page_of(path)).sees("to play") for path in paths]

    for path, tab in zip(paths, tabs, strict=True):
        move(other, path, "play", card="KS")
        expect(tab.page).to_have_title(re.compile(r"^(\(\d\) )?Your move"))
    tabs[0].press("Draw").sees("Play a card, or pass").press("Rules").sees("Reach")
    assert sorted(paths[0] in request.url for request in waiting) == [False, True]
    expect(tabs[3].page).to_have_title(re.compile(r"^\(6\) "))


def test_a_private_game_opened_logged_out_offers_to_log_in_and_returns(visit, service):
    me = service.guest()
    me.patch("/me", json={"username": "招かれた人", "password": "correct horse"}).raise_for_status()
    path = idle_game(me, bots=["easy"], visibility="private")
    tab = visit(page_of(path)).sees("Log in to open this game").is_accessible().press("Log in")
    tab.type("Log in", username="招かれた人", password="correct horse").sees("Your turn")
    tab.allow_errors("404")


def test_a_server_restart_shows_reconnecting_and_returns_to_the_table(visit, service):
    me = service.guest()
    with service.another_web_process() as web:
        tab = visit(page_of(idle_game(me, service.guest())), at=web, client=me).sees("Your turn")
    tab.sees("Reconnecting…")
    with service.another_web_process(web.address.rpartition(":")[2]):
        tab.does_not_see("Reconnecting…").press("Draw").sees("Play a card, or pass")
        tab.page.close()
    tab.allow_errors("net::ERR")
