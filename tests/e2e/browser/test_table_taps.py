"""At the table, a tap or a key makes the move that the player meant, and no other."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import SHORT_PHONE, page_of
from tests.support.served_games import idle_game, move
from tests.support.service import eventually, needs
from tests.support.staged_tables import answer_all, called, can_call, play, staged_game

pytestmark = [needs("chromium", "npm"), pytest.mark.animated]

RECORD_WHAT_IS_SHOWN = """() => {
    window.shown = new Set();
    new MutationObserver(() => {
        for (const element of document.querySelectorAll("action-bar button, .prompt-text"))
            if (element.offsetWidth) shown.add(element.textContent);
    }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""

# The page itself taps, the moment that the button shows, so a slow machine cannot make it late.
TAP_DRAW_AS_IT_APPEARS = """() => {
    const draw = document.querySelector("action-bar .draw");
    window.tapped = new Promise((resolve) => new MutationObserver(() => queueMicrotask(() => {
        const {x, y, width, height} = draw.getBoundingClientRect();
        const target = document.elementFromPoint(x + width / 2, y + height / 2);
        resolve(draw.contains(target));
    })).observe(draw, {attributeFilter: ["hidden"]}));
}"""


class Finger:
    """Taps where a control was. The page's clock stands still, so a slow machine adds no pause."""

    def __init__(self, tab, name, offset=(10, 30)):
        self.page = tab.page
        tab.control(name).click(trial=True)
        box = tab.control(name).bounding_box()
        self.spot = box["x"] + offset[0], box["y"] + offset[1]
        self.page.clock.install()
        self.page.clock.pause_at(datetime.now(UTC) + timedelta(minutes=1))

    def tap(self, times=1, every=0):
        for _ in range(times):
            self.page.evaluate("document.getAnimations().forEach(motion => motion.cancel())")
            self.page.mouse.click(*self.spot)
            self.page.clock.run_for(every)

    def is_over(self, selector):
        self.page.evaluate("document.getAnimations().forEach(motion => motion.cancel())")
        boxes = filter(None, (each.bounding_box() for each in self.page.locator(selector).all()))
        x, y = self.spot
        return any(0 < x - b["x"] < b["width"] and 0 < y - b["y"] < b["height"] for b in boxes)


def hold_next_move(tab):
    """Returns a list that gets the next move's request, which waits to be continued."""
    held = []
    tab.page.route("**/moves", lambda route: held.append(route), times=1)
    return held


def log_of(player, path):
    return player.get(f"{path}/events").json()["events"]


def test_among_bots_a_question_that_is_answered_for_the_player_is_never_shown(visit, service):
    me = service.guest()
    deck = "7H KD QD JD 5H 6C 9C 10C 7S 4S 3D"
    path = staged_game([me], deck, ruleset="den", bots=["easy"])
    tab = visit(page_of(path), client=me).sees("Your turn")
    tab.page.evaluate(RECORD_WHAT_IS_SHOWN)
    tab.press("7 of hearts").sees("nothing to play").press("Draw")
    eventually(lambda: [e for e in log_of(me, path) if e["type"] == "turn_passed"])

    assert any(event.get("answer") == "decline" for event in log_of(me, path))
    shown = set(tab.page.evaluate("[...shown]"))
    assert "Draw" in shown
    assert not shown & {"Let it go", "Pass", "You cannot call this card"}


def test_among_people_the_player_is_asked_and_a_late_tap_does_not_draw(visit, service):
    me, other = service.guest(), service.guest()
    path = staged_game([me, other], "7H KD QD JD 5H 6C 9C 10C 7S", ruleset="den")
    move(me, path, "play", card="7H")
    answer_all([other], path)
    move(other, path, "play", card="5H")
    tab = visit(page_of(path), client=me).sees("You cannot call this card")
    decline = tab.control("Let it go").bounding_box()
    tab.page.evaluate(TAP_DRAW_AS_IT_APPEARS)

    move(me, path, "decline")  # as the deadline would
    assert tab.page.evaluate("tapped") is False
    assert tab.control("Draw").bounding_box()["x"] > decline["x"] + decline["width"]


def test_a_double_tap_makes_one_move(visit, service):
    me, other = service.guest(), service.guest()
    # A 3 skips the other player, so the card beneath it could be played at once.
    path = staged_game([me, other], "KS QS JS 3S KH QH JH 10H 7S KD")
    tab = visit(page_of(path), client=me).double_tap("3 of spades").double_tap("Draw")
    tab.sees("Play a card, or pass")
    view = me.get(path).json()
    assert (view["you"]["hand"], view["prompt"]["kind"]) == (["KS", "QS", "JS", "KD"], "drawn")


def test_the_stock_ignores_a_tap_just_after_a_new_question(visit, service):
    me, other = service.guest(), service.guest()
    path = staged_game([me, other], "KS QS JS 3S KH QH JH 10H 7S KD")
    tab = visit(page_of(path), client=me)
    finger = Finger(tab, "Stock 45")
    move(me, path, "play", card="3S")  # it skips the other player
    expect(tab.page.locator(".hand-card")).to_have_count(3)
    tab.page.clock.run_for(300)
    finger.tap()
    expect(tab.page.locator("action-bar [aria-busy]")).to_have_count(0)
    assert me.get(path).json()["you"]["hand"] == ["KS", "QS", "JS"]

    tab.page.clock.run_for(300)
    with tab.page.expect_response("**/moves"):
        finger.tap()
    assert me.get(path).json()["you"]["hand"] == ["KS", "QS", "JS", "KD"]


def test_impatient_taps_on_a_slow_network_play_one_card(visit, service):
    me, other = service.guest(), service.guest()
    path = staged_game([me, other], "KS QS 3S JS KH QH JH 10H 7S KD")
    tab = visit(page_of(path), client=me)
    finger, held = Finger(tab, "3 of spades"), hold_next_move(tab)
    finger.tap(times=3, every=950)
    held[0].continue_()
    expect(tab.control("3 of spades")).to_have_count(0)  # it has skipped the other player
    finger.tap(times=4, every=950)
    expect(tab.page.locator(".sending")).to_have_count(0)
    assert me.get(path).json()["you"]["hand"] == ["KS", "QS", "JS"]

    tab.page.clock.run_for(1000)
    with tab.page.expect_response("**/moves"):
        finger.tap()
    assert me.get(path).json()["you"]["hand"] == ["KS", "JS"]


def test_brisk_taps_that_are_each_answered_all_count(visit, service):
    me, other = service.guest(), service.guest()
    path = staged_game([me, other], "KS QS 3S JS KH QH JH 10H 7S KD")
    tab = visit(page_of(path), client=me)
    finger = Finger(tab, "3 of spades")
    for left in (3, 2):
        with tab.page.expect_response("**/moves") as reply:
            finger.tap()
        reply.value.finished()
        expect(tab.page.locator(".hand-card")).to_have_count(left)
        tab.page.clock.run_for(600)
    assert me.get(path).json()["you"]["hand"] == ["KS", "JS"]


def test_a_player_who_is_already_tapping_for_a_call_gets_it(visit, service):
    me, other = service.guest(), service.guest()
    path = staged_game([me, other], "KS AH 5C 6D QS JD 10D 9C 7S", orders={"reach": "manual"})
    move(me, path, "play", card="KS")
    tab = visit(page_of(path), client=me)
    finger, held = Finger(tab, "Declare reach"), hold_next_move(tab)
    finger.tap(times=3, every=350)
    with tab.page.expect_response("**/moves"):
        held[0].continue_()
    move(other, path, "play", card="QS")
    tab.sees("You can call this card!")
    finger.tap(times=3, every=350)
    tab.sees("You have called!")


def test_taps_that_go_on_after_continue_play_no_card(visit, service):
    me, other = service.guest(), service.guest()
    deck = ["KS AH 5C 6D QS JD 10D 9C 7S", "KH QH JH 10H KS QS JS 10S 7S KD"]
    path = staged_game([other, me], deck)
    play([other, me], path, 0, "KS")
    move(me, path, "play", card="QS")
    move(other, path, "claim")
    answer_all([me, other], path)
    move(other, path, "ready")
    tab = visit(page_of(path), client=me, viewport=SHORT_PHONE)  # Continue is then over the hand
    finger = Finger(tab, "Continue", offset=(130, 27))
    finger.tap()
    tab.sees("Your turn")
    for _ in range(4):
        tab.page.clock.run_for(650)
        assert finger.is_over(".hand-card")
        finger.tap()
    expect(tab.page.locator(".sending")).to_have_count(0)
    assert me.get(path).json()["you"]["hand"] == ["KS", "QS", "JS", "10S"]

    tab.page.clock.run_for(1600)
    with tab.page.expect_response("**/moves"):
        finger.tap()
    assert len(me.get(path).json()["you"]["hand"]) == 3


def test_taps_that_go_on_after_a_call_do_not_dismiss_the_result(visit, service):
    me, other = service.guest(), service.guest()
    path = can_call([me, other])
    tab = visit(page_of(path), client=me)
    finger = Finger(tab, "Dobon!", offset=(10, 40))
    finger.tap()
    tab.sees("You have called!")
    answer_all([other], path)
    eventually(lambda: finger.tap(every=350) or tab.control("Continue").is_visible())
    finger.tap(times=6, every=350)
    assert finger.is_over("result-screen .primary")
    expect(tab.control("Continue")).not_to_have_attribute("aria-busy", "true")
    assert 0 in me.get(path).json()["prompt"]["waiting_on"]


def test_steady_taps_on_add_a_bot_fill_the_table_on_a_slow_network(visit, service):
    me = service.guest()
    path = idle_game(me, players=4)
    tab = visit(page_of(path), client=me)
    finger, held = Finger(tab, "Add a bot"), []
    tab.page.route("**/bots", lambda route: held.append(route))
    for news in ("2 more players", "One more player", "No wait yet"):
        finger.tap(times=2, every=650)
        eventually(lambda: tab.page.wait_for_timeout(10) or held)  # routes run only during a call
        held.pop().continue_()
        tab.sees(news)
        expect(tab.page.locator("button[aria-busy]")).to_have_count(0)
        tab.page.clock.run_for(200)
    assert me.get(path).json()["status"] != "waiting"


def test_a_second_enter_on_continue_makes_no_move(visit, service):
    me, other = service.guest(), service.guest()
    path = called([me, other])
    move(other, path, "ready")
    tab = visit(page_of(path), client=me)
    tab.control("Continue").click(trial=True)
    tab.control("Continue").press("Enter")
    tab.sees("Round 2 of 4")
    move(other, path, "draw")
    move(other, path, "pass")
    tab.sees("Your turn").control("Draw").click(trial=True)
    seq = me.get(path).json()["seq"]

    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("prompt-line")).to_be_focused()
    assert me.get(path).json()["seq"] == seq


def test_an_update_keeps_the_nodes_a_press_and_the_focus(visit, service):
    me, other = service.guest(), service.guest()
    path = idle_game(me, other)
    tab = visit(page_of(path), client=me).sees("Your turn")
    nodes = tab.page.evaluate_handle("[...document.querySelectorAll('game-table button')]")
    tab.control("Draw").hover()
    tab.page.mouse.down()
    other.post(f"{path}/leave")
    tab.sees("Resigned").page.mouse.up()
    tab.sees("Play a card, or pass")
    assert nodes.evaluate("nodes => nodes.every(node => node.isConnected)")


def test_a_question_takes_the_focus_only_when_no_control_has_it(visit, service):
    me, other = service.guest(), service.guest()
    idle = visit(page_of(can_call([me, other])), client=me)
    expect(idle.control("Dobon!")).to_be_focused()

    path = staged_game([me, other], "KS AH 5C 6D QS JD 10D 9C 7S")
    move(me, path, "play", card="KS")
    busy = idle.open_tab(page_of(path))
    busy.control("Sort the hand").focus()
    move(other, path, "play", card="QS")
    busy.sees("You can call this card!")
    expect(busy.control("Sort the hand")).to_be_focused()


def test_a_lost_reply_moves_once_and_a_late_move_is_explained(visit, service):
    me, other = service.guest(), service.guest()
    path = idle_game(me, other)
    tab = visit(page_of(path), client=me).lose_reply("**/moves")
    with tab.page.expect_response("**/moves"):  # the retry's
        tab.press("Draw")
    assert len(me.get(path).json()["you"]["hand"]) == 5

    # Another device moves while this page's request is on its way.
    tab.page.route("**/moves", lambda route: (move(me, path, "pass"), route.continue_()))
    tab.press("Pass").sees("Too late").allow_errors("ERR_FAILED", "409")
