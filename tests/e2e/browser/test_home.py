"""The home page, in real Chromium."""

import re

from playwright.sync_api import expect

from tests.support.browser import SHORT_PHONE, invite
from tests.support.members import member
from tests.support.served_games import idle_game, move
from tests.support.service import needs
from tests.support.staged_tables import called, timed_out

pytestmark = needs("chromium", "npm")


def rows(user, title):
    heading = user.page.get_by_role("heading", name=title)
    return user.page.locator("section", has=heading).get_by_role("listitem")


def row_of(user, game_path):
    return user.page.locator(f'#page a[href$="{game_path.rpartition("/")[2]}"]')


def test_play_now_makes_one_unhurried_game_despite_a_lost_reply_and_more_taps(visit, service):
    user = visit(viewport=SHORT_PHONE).sees("Add up your hand.").is_accessible()
    expect(user.control("Play Den now")).to_be_in_viewport(ratio=1)
    held = []
    user.page.route("**/api/v1/games", lambda route: held.append(route), times=1)
    with user.page.expect_request("**/api/v1/games"):
        user.double_tap("Play Dobon now").press("Play Den now")
    held[0].fetch()
    held[0].abort()
    user.page.wait_for_url(re.compile("#/game/"))
    me = service.client(user.page.evaluate("localStorage.token"))
    (game,) = me.get("/me/games").json()["results"]
    assert (game["ruleset"], game["rounds"], game["break_ends"]) == ("dobon", 4, "ready")
    assert [bool(seat["bot_level"]) for seat in game["seats"]] == [False, True, True, True]
    assert min(game[f"{clock}_seconds"] for clock in ("turn", "reaction", "break")) >= 600
    user.allow_errors("ERR_FAILED")


def test_a_returning_guest_sees_their_games_first_and_no_tutorial(visit, service):
    me, host = service.guest(), service.guest()
    game, invitation = idle_game(me, host), invite(host, me)
    tutorial = idle_game(me, bots=["easy"], rounds=2, reaction_seconds=3600)
    lobby = idle_game(host, visibility="public", players=3, ruleset="den", decks=None)
    user = visit(client=me, viewport=SHORT_PHONE).sees("may forget").is_accessible()
    expect(row_of(user, game)).to_contain_text(re.compile("Guest .*Your move"))
    expect(row_of(user, invitation)).to_contain_text("From Guest")
    expect(row_of(user, game)).to_be_in_viewport(ratio=1)
    expect(row_of(user, tutorial)).to_have_count(0)
    row_of(user, lobby).click()
    user.press("Sit down")
    expect(user.control("Leave")).to_be_visible()
    assert host.get(lobby).json()["seats"][1]["player"]["id"] == me.get("/me").json()["id"]


def test_declining_is_confirmed_and_a_double_tap_declines_one_invitation(visit, service):
    me, host = service.guest(), service.guest()
    kept, _ = invite(host, me), invite(host, me)
    user = visit(client=me).double_tap("Decline").sees("Decline this invitation?")
    assert len(me.get("/me/invitations").json()["results"]) == 2
    user.double_tap("Decline")
    expect(rows(user, "Invitations")).to_have_count(1)
    expect(user.page.get_by_role("dialog")).to_have_count(0)
    (left,) = me.get("/me/invitations").json()["results"]
    assert kept.endswith(left["game"]["id"])


def test_lists_go_past_their_first_page_and_update_in_place_while_visible(visit, service):
    me, other = service.guest(), service.guest()
    games = [idle_game(other, me) for _ in range(7)]
    user = visit("/#/boards", client=me).sees("Ranking")
    user.page.clock.install()
    user.page.goto("/#/")
    expect(rows(user, "My games")).to_have_count(6)
    user.press("Show more")
    expect(rows(user, "My games")).to_have_count(7)

    replies = []
    user.page.on("response", lambda reply: "since=" in reply.url and replies.append(reply))
    link = row_of(user, games[0])
    link.focus()
    move(other, games[0], "play", card="KS")
    expect(rows(user, "Waiting for you")).to_contain_text("Your move")
    expect(link).to_be_focused()
    assert max(len(reply.json()["results"]) for reply in list(replies)) == 1
    for player in me, other:
        player.post(f"{games[1]}/leave")
    expect(rows(user, "My finished games")).to_have_count(1)

    # This table is left on another device, of which the stream says nothing.
    table = idle_game(other, me, players=3)
    user.page.clock.fast_forward(10_000)
    expect(row_of(user, table)).to_be_visible()
    me.post(f"{table}/leave").raise_for_status()
    user.page.clock.fast_forward(10_000)
    expect(row_of(user, table)).to_have_count(0)

    requests = []
    user.page.on("request", lambda request: requests.append(request.url))
    user.set_hidden(True).page.clock.fast_forward(20_000)
    user.page.evaluate("fetch('/healthz')")  # any poll would have been sent before this
    assert [url for url in requests if "/api/v1/games" in url] == []


def test_waiting_games_come_first_with_the_time_left_by_the_servers_clock(visit, service):
    me, other = service.guest(), service.guest()
    away = timed_out(me, service.guest(), turns=2)
    theirs = idle_game(other, me, pace="correspondence")
    later = idle_game(me, other, pace="correspondence", turn_seconds=86_400, rounds=3)
    sooner = idle_game(me, other, pace="correspondence")
    invitation = invite(other, me)
    user = visit("about:blank", client=me, viewport=SHORT_PHONE)
    user.page.clock.install(time="2001-01-01")
    user.page.goto("/")
    expect(row_of(user, sooner)).to_contain_text(re.compile("59 minutes left.*Score 0"))
    expect(row_of(user, later)).to_contain_text(re.compile("Round 1 of 3.*23 hours left"))
    expect(row_of(user, away)).to_contain_text("A bot is playing for you")
    expect(row_of(user, theirs)).to_contain_text("Waiting for Guest")
    links = user.page.locator(".home-own .game-link").evaluate_all("all => all.map(a => a.hash)")
    order = sooner, later, away, invitation, theirs
    assert links == [path.replace("/games", "#/game") for path in order]

    user.is_accessible().page.clock.fast_forward("50:00")
    expect(row_of(user, sooner)).to_contain_text("Only 9 minutes left")


def test_a_sync_cursor_that_the_server_refuses_is_replaced(visit, service):
    me, other = service.guest(), service.guest()
    path = idle_game(other, me)
    user = visit(client=me).sees("My games")
    user.page.route(
        re.compile("since="), lambda route: route.continue_(url=f"{route.request.url}x")
    )
    move(other, path, "play", card="KS")
    expect(row_of(user, path)).to_contain_text("Your move")
    user.page.close()
    user.allow_errors("400")


def test_a_finished_game_shows_the_players_place_and_score(visit, service):
    winner, loser = service.guest(), service.guest()
    called([winner, loser], rounds=1)
    expect(rows(visit(client=winner), "My finished games")).to_contain_text("Won +36")
    expect(rows(visit(client=loser), "My finished games")).to_contain_text("2nd −36")


def test_the_lobby_filters_and_lists_one_table_of_each_host_with_a_way_to_the_rest(visit, service):
    busy, quiet, friend = (member(service) for _ in range(3))
    public = {"visibility": "public", "players": 7, "decks": None}
    held = idle_game(quiet, **public, name="Friday night", invite=[friend.name])
    for _ in range(7):
        idle_game(busy, **public, pace="correspondence")
    user = visit().choose(players=7)
    tables = rows(user, "Open tables")
    expect(tables).to_have_count(2)
    expect(row_of(user, held)).to_contain_text(
        re.compile("Friday night.*5 seats free.*1 seat held")
    )

    user.press(f"All tables of {busy.name}")
    expect(tables).to_have_count(6)
    user.is_accessible().press("Show more")
    expect(tables).to_have_count(7)
    user.press("Show everyone’s").choose(pace="live")
    expect(tables).to_have_count(1)
    user.press("Friday night").sees("Sit down").page.go_back()
    expect(tables).to_contain_text(["Friday night"])
    user.choose(ruleset="den").sees("No open table fits these filters.")
