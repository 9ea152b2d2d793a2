"""Playing a round at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESK, SHORT_PHONE, page_of
from tests.support.served_games import idle_game, move
from tests.support.service import needs
from tests.support.staged_tables import about_to_burst, can_call, staged_game

pytestmark = needs("chromium", "npm")

RECORD_CALLOUT = """(seen) => new MutationObserver(() => {
    const callout = document.querySelector(".reach-callout");
    if (callout) [seen.seat, seen.text] = [callout.parentNode.dataset.seat, callout.innerText];
}).observe(document.body, {subtree: true, childList: true})"""


def hand_of(tab):
    return tab.page.locator(".hand .card").evaluate_all("cards => cards.map(c => c.dataset.card)")


def test_a_guest_plays_a_whole_game_against_bots_by_keyboard(visit, service):
    me = service.guest()
    settings = {"players": 3, "bots": ["easy", "normal"], "pace": "correspondence", "rounds": 2}
    game = me.post("/games", json=settings | {"break_ends": "ready"}).json()
    tab = visit(f"/#/game/{game['id']}", client=me)
    tab.play_to_the_end().sees("Game over").is_accessible()
    assert me.get(f"/games/{game['id']}").json()["outcome"]["reason"] == "completed"


@pytest.mark.animated
def test_a_card_that_cannot_be_played_says_why_and_the_stock_draws(visit, service):
    me, other = service.guest(), service.guest()
    path = staged_game([me, other], "KH 4S 10D AC 2S QH JH 10H 7S 5D")
    tab = visit(page_of(path), client=me).press("K of hearts")
    tab.sees("does not match: it must be spades or another 7").is_accessible()
    tab.press("Stock", "Pass", "4 of spades").sees("It is not your turn.")
    move(other, path, "play", card="2S")
    tab.sees("you owe 2 cards").press("4 of spades").sees("this card cannot pass them on")

    assert hand_of(tab) == ["KH", "4S", "10D", "AC", "5D"]
    tab.press("Sort the hand").page.reload()
    tab.sees("Your turn")
    assert hand_of(tab) == ["AC", "4S", "5D", "10D", "KH"]
    tab.press("Sort the hand")
    assert hand_of(tab) == ["4S", "KH", "AC", "5D", "10D"]


def test_a_draw_that_bursts_is_confirmed_and_explained(visit, service):
    me, other = service.guest(), service.guest()
    path = about_to_burst([me, other])
    tab = visit(page_of(path), client=me, viewport=SHORT_PHONE).sees("a draw will burst")
    assert tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    tab.press("Stock").sees("At 10 cards you lose the round").is_accessible().press("Cancel")
    assert len(me.get(path).json()["you"]["hand"]) == 9
    tab.press("Draw", "Draw anyway").sees("You drew K♦\ufe0e, your 10th card, and burst.")
    tab.sees("A burst pays 10 to every other player")
    expect(tab.page.locator(".result > header .card")).to_have_attribute("data-card", "KD")


def test_escape_closes_the_suit_picker_and_orders_are_in_the_menu(visit, service):
    me = service.guest()
    path = staged_game([me, service.guest()], "8S KD QD JD KH QH JH 10H 7S", ruleset="den")
    tab = visit(page_of(path), client=me).press("8 of spades").sees("Name a suit").is_accessible()
    tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
    tab.is_accessible().page.keyboard.press("Escape")
    tab.does_not_see("Name a suit")
    expect(tab.control("8 of spades")).to_be_focused()
    tab.press("8 of spades").sees("Name a suit").press("hearts").sees("Next: hearts")

    tab.press("Menu").sees("Auto calls").is_accessible()
    with tab.page.expect_response("**/orders"):
        tab.page.get_by_role("switch", name="Auto calls").check()
    assert me.get(path).json()["you"]["orders"]["claims"] == "auto"


@pytest.mark.animated
def test_a_call_is_acknowledged_before_the_reply_and_after_a_reload(visit, service):
    players = [service.guest() for _ in range(3)]
    path = can_call(players)
    tab = visit(page_of(path), client=players[0]).sees("You can call").is_accessible()
    held = []
    tab.page.route("**/moves", lambda route: held.append(route), times=1)
    tab.press("Dobon!").sees("You have called!")
    expect(tab.control("Let it go")).to_have_count(0)

    with tab.page.expect_response("**/moves"):
        held[0].continue_()
    tab.page.reload()
    tab.sees("You have called! Waiting for the others")
    move(players[2], path, "decline")
    expect(tab.page.locator(".call-banner")).to_have_text("YouDobon!")
    visit(page_of(path), client=players[1]).sees(re.compile("Guest ... called. You cannot counter"))


@pytest.mark.animated
def test_reach_is_announced_at_its_seat(visit, service):
    me, other = service.guest(), service.guest()
    path = staged_game([other, me], "KS AH 5C 6D QS JD 10D 9C 7S")
    tab = visit(page_of(path), client=me, viewport=DESK).sees("Round 1 is dealt")
    callout = tab.page.evaluate_handle("({})")
    callout.evaluate(RECORD_CALLOUT)
    move(other, path, "play", card="KS")
    expect(tab.page.locator('[data-seat="0"] .reach-badge')).to_be_visible()
    assert callout.json_value() == {"seat": "0", "text": "Reach!"}


def test_declining_by_silence_is_not_running_out_of_time(visit, service):
    me, other = service.guest(), service.guest()
    path = can_call([me, other], reaction_seconds=1)
    tab = visit(page_of(path), client=me, viewport=DESK).sees("Your turn").sees("played Q of")
    assert "timed_out" in [event["type"] for event in me.get(f"{path}/events").json()["events"]]
    tab.does_not_see("ran out of time")


def test_seats_run_clockwise_and_show_who_played_what(visit, service):
    me, other = service.guest(), service.guest()
    deck = "KS QS JS 10S KH QH JH 10H KD QD JD 10D KC QC JC 10C 7S"
    path = staged_game([other, me], deck, bots=["easy", "hard"])
    tab = visit(page_of(path), client=me).sees("to play")
    left, top, right = (tab.page.locator(f'[data-seat="{n}"]').bounding_box() for n in (2, 3, 0))
    assert left["x"] < top["x"] < right["x"]
    assert top["y"] < left["y"]
    bot = tab.page.locator('[data-seat="3"]')
    expect(bot).to_have_accessible_name(re.compile(r"^[A-Z][a-z]+ \(Bot · Hard\)$"))

    move(other, path, "play", card="KS")
    tab.sees(re.compile("^Guest ... played K♠"))
    expect(tab.page.locator('[data-seat="0"] .seat-action')).to_contain_text("K♠")

    watcher = visit(page_of(path)).sees("Watching").is_accessible()
    expect(watcher.page.locator("table-seat")).to_have_count(4)
    expect(watcher.page.locator(".hand")).to_have_count(0)


def test_the_rules_open_over_the_table_with_the_house_rules_in_words(visit, service):
    me = service.guest()
    path = idle_game(me, service.guest(), house_rules={"skip_rank": 11, "opening_claim": False})
    tab = visit(page_of(path), client=me).sees("Dobon · House rules").press("Rules")
    tab.sees("Jacks skip the next player").sees("Everything else follows the standard rules")
    tab.is_accessible().press("Close").press("Draw").sees("Play a card, or pass")


def test_a_hint_rates_the_cards_until_the_next_move_and_only_among_bots(visit, service):
    me = service.guest()
    path = staged_game([me], "QS 5S 7D KH 2H 4D AC AD 7S", bots=["hard"])
    tab = visit(page_of(path), client=me).press("Hint").sees("Suggested:").is_accessible()
    expect(tab.page.locator(".card-risk:not(:empty)")).to_have_text([re.compile(r"\d%")] * 3)
    tab.press("Draw").does_not_see("Suggested:")

    reach = staged_game(
        [me], "AS 2S 4D 5H KH QH JH 10H 7S", bots=["easy"], orders={"reach": "manual"}
    )
    tab = tab.open_tab(page_of(reach)).press("Hint").sees("Suggested: Declare reach")
    tab.press("Declare reach").does_not_see("Suggested:")

    among_people = tab.open_tab(page_of(idle_game(me, service.guest()))).sees("Your turn")
    expect(among_people.control("Hint")).to_have_count(0)
