"""Playing on the game page, in real Chromium."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESK
from tests.support.served_games import idle_game, move
from tests.support.service import fresh_service, needs

pytestmark = needs("chromium", "npm")

COUNTER = [["5S", "AS", "2D", "2C", "AH", "AD", "AC", "2H", "7S"]]


def page_of(path):
    return path.replace("/games", "/#/game")


def test_one_click_seats_a_newcomer_at_a_light_and_locked_down_page(visit, service):
    guest = visit("about:blank")
    fetched = []
    guest.page.on("response", lambda reply: fetched.append(reply))
    assert "default-src 'none'" in guest.page.goto("/").headers["content-security-policy"]
    guest.sees("Open tables").is_accessible().press("Play Dobon now").sees("Round 1 of 3")
    expect(guest.page.locator(".table .card").first).to_be_visible()

    assert all(reply.url.startswith(service.address) for reply in fetched)
    files = [reply.body() for reply in fetched if "/api/" not in reply.url]
    assert sum(len(gzip.compress(file)) for file in files) < 150_000


@pytest.mark.parametrize("ruleset", ["dobon", "den"])
def test_a_guest_finishes_a_game_against_bots_by_keyboard_and_reviews_it(visit, ruleset):
    guest = visit().press("Create a table")
    guest.choose(ruleset=ruleset, pace="correspondence", players=3, bots=2, rounds=1)
    guest.is_accessible().press(re.compile("^Create$")).play_to_the_end().sees("Game over")
    guest.is_accessible().press("Review the game", "Next").sees("Check the shuffle")
    guest.press("Check the shuffle").sees("Every deal matches its seed").is_accessible()
    guest.press("Account", "My figures").sees("Points over time").is_accessible()


def test_two_browsers_play_a_call_and_a_counter_across_a_reload(visit, service):
    host = service.guest()
    path = idle_game(host, decks=COUNTER, reaction_seconds=600)
    aki = visit(page_of(path), client=host, color_scheme="dark").sees("Waiting for players")
    ben = visit(page_of(path), locale="ja-JP", viewport=DESK).press("席に着く")

    aki.sees("Your turn").is_accessible().press("5 of spades")
    ben.sees("このカードであがりますか？").is_accessible()
    ben.page.reload()
    ben.sees("1 + 1 + 1 + 2 =").press("ドボン！")
    aki.sees("You have been called!").is_accessible().press("Counter!")

    aki.sees("1 + 2 + 2 = 5").sees(re.compile("^40 points from Guest .* to You")).sees(
        "+40"
    ).is_accessible()
    ben.sees("ドボン返し！").sees("−40").press("再戦").sees("参加者待ち")
    aki.press("Rematch").sees("Round 1 of 1")


def test_the_page_declines_at_once_only_against_bots(visit, service):
    def open_page(*others, **settings):
        host = service.guest()
        path = idle_game(host, *others, house_rules={}, reaction_seconds=600, **settings)
        return visit(page_of(path), client=host)

    open_page(bots=["easy"]).sees("Your turn")
    among_people = open_page(service.guest()).sees("Call this card?")
    among_people.page.wait_for_timeout(1000)
    among_people.press("Let it go").sees("Any calls?")


def test_a_double_tap_plays_once_and_a_refusal_is_shown(visit, service):
    host, other = service.guest(), service.guest()
    path = idle_game(host, other)
    aki = visit(page_of(path), client=host).sees("Your turn")
    aki.control("Draw").dblclick(delay=90)
    expect(aki.control("Pass")).to_be_enabled()
    assert host.get(path).json()["prompt"]["kind"] == "drawn"

    # Another device moves while this page's request is on its way.
    aki.page.route("**/moves", lambda route: (move(host, path, "pass"), route.continue_()))
    aki.press("Pass").sees("That prompt is over.")
    assert ["409" in error for error in aki.errors] == [True]
    aki.errors.clear()


def test_an_8_asks_for_a_suit_and_orders_are_one_tap(visit, service):
    host = service.guest()
    deck = ["8S", "KD", "QD", "JD", "KH", "QH", "JH", "10H", "7S"]
    path = idle_game(host, service.guest(), ruleset="den", decks=[deck], reaction_seconds=600)
    aki = visit(page_of(path), client=host).press("8 of spades").is_accessible()
    aki.press(re.compile("^hearts$")).sees("Next: hearts").press("Auto calls")
    expect(aki.control("Auto calls")).to_have_attribute("aria-pressed", "true")
    assert host.get(path).json()["you"]["orders"]["claims"] == "auto"

    watcher = visit(page_of(path)).sees("Watching").is_accessible()
    assert watcher.page.locator(".hand").count() == 0


def test_the_tutorial_teaches_a_play_reach_a_call_and_a_counter(visit):
    pupil = (
        visit(reduced_motion="reduce")
        .press("Learn in two minutes")
        .sees("Try the 3")
        .is_accessible()
    )
    pupil.press("3 of spades", "Declare reach", "A of spades").sees("6 × 2 = 12").press("Dobon!")
    pupil.press("Continue", "4 of spades", "Counter!").sees("That is the game.")


def test_a_server_restart_shows_reconnecting_and_returns_to_the_table(visit):
    with fresh_service() as service:
        host = service.start().guest()
        aki = visit(page_of(idle_game(host, service.guest())), at=service, client=host).sees(
            "Your turn"
        )
        service.stop()
        aki.sees("Reconnecting…")
        service.start(service.address.rpartition(":")[2])
        expect(aki.page.get_by_text("Reconnecting…")).to_have_count(0)
        aki.press("Draw").sees("You have drawn")
        aki.page.close()
    assert all("net::ERR" in error for error in aki.errors)
    aki.errors.clear()


def test_a_newcomer_who_follows_a_link_stays_seated_and_sees_the_house_rules(visit, service):
    newcomer = visit(page_of(idle_game(service.guest(), players=3))).sees(
        "can be called (tenhō). → No"
    )
    newcomer.press("Sit down").sees("You sat down.").is_accessible()
    expect(newcomer.control("Leave")).to_be_visible()


def test_a_click_survives_a_redraw_between_press_and_release(visit, service):
    host, other = service.guest(), service.guest()
    path = idle_game(host, other)
    aki = visit(page_of(path), client=host)
    aki.control("Draw").hover()
    aki.page.mouse.down()
    with aki.page.expect_response("**/events?*"):
        other.post(f"{path}/leave")
    aki.page.wait_for_timeout(200)
    aki.page.mouse.up()
    aki.sees("You have drawn")


def test_a_hint_rates_the_cards_until_the_next_move_and_only_among_bots(visit, service):
    host = service.guest()
    deck = ["QS", "5S", "7D", "KH", "2H", "4D", "AC", "AD", "7S"]
    aki = visit(page_of(idle_game(host, bots=["hard"], decks=[deck])), client=host)
    aki.press("Hint").sees("Suggested:").sees("chance of being called").is_accessible()
    expect(aki.page.locator(".hint")).to_be_focused()
    expect(aki.page.locator(".hand .risk")).to_have_text([re.compile(r"\d%")] * 3)
    aki.press("Draw").sees("You have drawn")
    expect(aki.page.locator(".hint")).to_have_count(0)

    among_people = visit(page_of(idle_game(host, service.guest())), client=host).sees("Your turn")
    expect(among_people.control("Hint")).to_have_count(0)
