"""The count, the title and the notice that every page has, in real Chromium."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESK, SHORT_PHONE, invite, page_of
from tests.support.client import PASSWORD
from tests.support.members import member
from tests.support.served_games import idle_game, move
from tests.support.service import needs
from tests.support.staged_tables import by_correspondence, off_turn

pytestmark = needs("chromium", "npm")

RECORD_BADGE = "navigator.setAppBadge = async count => { window.appBadge = count }"
COVERED_CONTROLS = """notice => {
    const a = notice.getBoundingClientRect();
    return [...document.querySelectorAll("#page :is(a, button)")].filter(control => {
        const b = control.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).map(control => control.outerHTML);
}"""


def notice(tab):
    return tab.page.locator(".inbox-notice")


def has_count(tab, count):
    expect(tab.page).to_have_title(re.compile(rf"^\({count}\) " if count else r"^[^(]"))
    expect(tab.page.locator(".navigation .count")).to_have_text([str(count)] if count else [])


def open_loaded(tab, path):
    """Opens a page, and waits until the tab has its games and follows the stream."""
    with tab.page.expect_response(re.compile("since=")):
        tab.page.goto(path)
    return tab


def test_a_host_who_reads_the_rules_is_told_of_the_start_even_in_the_background(visit, service):
    host, friend = service.guest(), service.guest()
    path = idle_game(host, break_ends="ready", break_seconds=600)
    tab = visit("about:blank", client=host)
    tab.page.clock.install()
    open_loaded(tab, page_of(path))
    tab.press("Rules").sees("Reach").set_hidden(True)
    with tab.lose_reply(re.compile("since=")).page.expect_console_message():
        friend.post(f"{path}/join").raise_for_status()
    tab.page.clock.fast_forward(3000)
    expect(tab.page).to_have_title(re.compile(r"^\(1\) Your game has begun"))
    tab.allow_errors("ERR_FAILED")

    tab.set_hidden(False).is_accessible()
    expect(notice(tab)).to_contain_text("Dobon with Guest")
    move(friend, path, "ready")
    tab.double_tap("Your game has begun").sees("Your turn")
    expect(notice(tab)).to_have_count(0)
    has_count(tab, 0)


def test_the_count_follows_every_tab_and_device_and_a_reload_announces_nothing(visit, service):
    me, other = service.guest(), service.guest()
    first, second = (idle_game(other, me, pace="correspondence") for _ in range(2))
    tab = visit("about:blank", client=me)
    tab.page.add_init_script(RECORD_BADGE)
    tab.page.clock.install()
    open_loaded(tab, "/#/rules")
    for path in first, second:
        move(other, path, "play", card="KS")
    expect(notice(tab)).to_contain_text("It’s your move")
    invite(other, me)
    expect(notice(tab)).to_contain_text("You are invited")
    has_count(tab, 3)
    assert tab.page.evaluate("appBadge") == 3
    tab.page.clock.fast_forward(10_000)
    expect(notice(tab)).to_have_count(0)

    tab.page.reload()
    has_count(tab, 3)
    move(me, first, "play", card="KH")
    tab.page.clock.fast_forward(10_000)
    has_count(tab, 2)
    expect(notice(tab)).to_have_count(0)

    other_tab = tab.open_tab("/").press("Decline").sees("this invitation?").press("Decline")
    has_count(tab, 1)
    other_tab.page.goto(page_of(second))
    other_tab.press("K of hearts")
    has_count(tab, 0)
    assert tab.page.evaluate("appBadge") == 0


def test_at_the_table_the_notice_is_for_other_games_and_covers_no_control(visit, service):
    me, other = service.guest(), service.guest()
    here, elsewhere = idle_game(other, me), idle_game(other, me)
    rules = open_loaded(visit("about:blank", client=me, viewport=SHORT_PHONE), "/#/rules")
    table = open_loaded(rules.open_tab("about:blank"), page_of(here)).sees("to play")
    move(other, here, "play", card="KS")
    has_count(rules, 1)
    has_count(table.sees("Your turn"), 0)
    for tab in rules, table:
        expect(notice(tab)).to_have_count(0)

    move(other, elsewhere, "play", card="KS")
    expect(notice(table)).to_contain_text("Your move elsewhere")
    for viewport in DESK, {"width": 664, "height": 390}, SHORT_PHONE:
        table.page.set_viewport_size(viewport)
        assert notice(table).evaluate(COVERED_CONTROLS) == []
    table.is_accessible().press("Your move elsewhere").page.wait_for_url(f"**{page_of(elsewhere)}")


def test_another_tab_takes_the_stream_over_without_web_locks_and_after_being_offline(
    visit, service
):
    me, other = service.guest(), service.guest()
    tab = visit("about:blank", client=me)
    tab.page.context.add_init_script("delete Navigator.prototype.locks")
    open_loaded(tab, "/#/rules")
    holder = open_loaded(tab.open_tab("about:blank"), "/#/boards")
    tab.set_hidden(True)
    holder.page.goto("about:blank")
    invite(other, me)
    has_count(tab, 1)

    tab.page.context.set_offline(True)
    invite(other, me)
    tab.page.context.set_offline(False)
    has_count(tab, 2)
    tab.allow_errors("ERR_INTERNET_DISCONNECTED")


def test_a_logout_clears_the_count_and_the_next_account_gets_its_own(visit, service):
    me, next_player, other = member(service), member(service), service.guest()
    idle_game(me, other)
    tab = open_loaded(visit("about:blank", client=me), "/#/account")
    invite(other, me)
    has_count(tab, 2)
    tab.press("Log out")
    has_count(tab, 0)
    expect(notice(tab)).to_have_count(0)

    idle_game(next_player, other)
    tab.press("Log in").type("Log in", username=next_player.name, password=PASSWORD)
    has_count(tab, 1)
    expect(notice(tab)).to_have_count(0)
    invite(other, next_player)
    has_count(tab, 2)


def test_a_notice_can_be_tapped_above_a_dialog_and_outlasts_it(visit, service):
    me, other = service.guest(), service.guest()
    live = idle_game(me, break_ends="ready", break_seconds=600)
    tab = open_loaded(visit("about:blank", client=me), page_of(off_turn([me, other])))
    tab.press("Plan your next turn")
    other.post(f"{live}/join").raise_for_status()
    notice(tab).get_by_role("link").click(trial=True)
    tab.page.keyboard.press("Escape")
    tab.does_not_see("Save the plan").press("Your game has begun")
    tab.page.wait_for_url(f"**{page_of(live)}")


def test_a_game_that_ends_unseen_is_announced_and_kept_on_top_until_it_is_opened(visit, service):
    me, other = service.guest(), service.guest()
    path = by_correspondence([other, me], "QS KD KH JH 2H 4D 5C AS 7S", rounds=1)
    tab = open_loaded(visit("about:blank", client=me), "/#/rules")
    move(other, path, "play", card="QS")
    expect(notice(tab)).to_contain_text("A game has ended")

    tab.page.reload()
    ended = tab.press("Play").page.locator(".panel", has_text="Ended since you last looked")
    expect(ended.get_by_role("link")).to_have_attribute("href", page_of(path)[1:])
    tab.page.goto(page_of(path))
    tab.sees("+48").page.goto("/#/")
    tab.sees("Play Dobon now").does_not_see("Ended since you last looked")


def test_a_decline_a_removal_a_resignation_and_an_organisers_result_are_announced(visit, service):
    me, other = member(service), member(service)
    tab = visit("about:blank", client=me)
    tab.page.clock.install()
    open_loaded(tab, "/#/rules")

    def is_told(*texts):
        for text in texts:
            expect(notice(tab)).to_contain_text(text)

    mine = idle_game(me, players=3, name="Friday night", invite=[other.name])
    other.delete(mine.replace("/games", "/me/invitations")).raise_for_status()
    is_told("Your invitation was declined", f"Friday night, by {other.name}")

    theirs = idle_game(other, me, players=3)
    other.delete(f"{theirs}/players/{me.name}").raise_for_status()
    is_told("You were removed from a table")

    other.post(f"{idle_game(other, me, pace='correspondence', rounds=3)}/leave").raise_for_status()
    is_told("Everyone else has resigned")

    club = me.post("/clubs", json={"name": "Tuesdays"}).json()
    other.post(f"/clubs/{club['id']}/join", json={"invite_code": club["invite_code"]})
    final = idle_game(me, other, club=club["id"], sit=False, name="Final", bots=["easy"])
    other.post(f"{final}/leave").raise_for_status()
    is_told("Your table has finished", f"Final with {other.name}")


def test_a_withdrawn_invitation_leaves_the_home_page_and_the_count(visit, service):
    me, organiser = member(service), member(service)
    club = organiser.post("/clubs", json={"name": "Tuesdays"}).json()
    me.post(f"/clubs/{club['id']}/join", json={"invite_code": club["invite_code"]})
    table = idle_game(organiser, club=club["id"], sit=False, name="Final", invite=[me.name])
    tab = visit("about:blank", client=me)
    tab.page.clock.install()
    open_loaded(tab, "/")
    row = tab.page.locator(".home-own .game-link")
    expect(row).to_contain_text(re.compile(f"Final.*From {organiser.name}.*Club.*held for you"))
    has_count(tab, 1)
    organiser.delete(f"{table}/invitations/{me.name}").raise_for_status()
    tab.page.clock.fast_forward(10_000)
    has_count(tab, 0)
    expect(row).to_have_count(0)
