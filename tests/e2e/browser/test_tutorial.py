"""The tutorial and the rules."""

from playwright.sync_api import expect

from tests.support.browser import DESK, page_of
from tests.support.served_games import idle_game, move
from tests.support.service import eventually, needs

pytestmark = needs("chromium", "npm")


def game_in(tab):
    """The API path of the game that the tab shows."""
    tab.page.wait_for_url("**/#/game/*")
    return f"/games/{tab.page.url.rpartition('/')[2]}"


def games_of(player):
    return {f"/games/{g['id']}": g["status"] for g in player.get("/me/games").json()["results"]}


def test_the_tutorial_teaches_reach_a_call_a_counter_and_scoring(visit, service):
    me = service.guest()
    me.patch("/me/orders", json={"live": {"claims": "auto", "forced": "auto"}}).raise_for_status()
    tab = visit("/#/tutorial", client=me)
    tab.sees("Play a card").is_accessible()
    expect(tab.page.locator(".playable")).to_have_count(1)
    tab.press("3 of spades").sees("9 is your wait").press("Declare reach")
    tab.sees("wait on 8, 4, 12 and 3").press("A of spades").sees("6 × 2 = 12")
    tab.press("Dobon!").sees("the cards you hold: 12 × 2 = 24").is_accessible().press("Continue")
    tab.sees("Play safe").press("4 of spades").sees("Called!").press("Counter!")
    tab.sees("A counter pays double").does_not_see("You are ready to play").press("Continue")
    tab.sees("+48").sees("You are ready to play").is_accessible()
    tab.press("Play Dobon now").sees("Round 1 of 4").does_not_see("1 of 8")


def test_an_unfinished_tutorial_is_resumed_from_any_address_and_is_not_listed(visit, service):
    me = service.guest()
    other_game = idle_game(me, service.guest())
    tab = visit("/#/tutorial", client=me)
    second_tab = tab.open_tab("/#/tutorial")
    path = game_in(tab)
    assert game_in(second_tab) == path
    second_tab.page.close()

    tab.sees("Play a card").press("3 of spades").sees("Declare reach")
    for address in ("/#/tutorial", page_of(path), path.replace("/games", "/#/tutorial")):
        tab.page.goto("/#/")
        expect(tab.page.locator(f'a[href="{page_of(other_game)[1:]}"]')).to_be_visible()
        expect(tab.page.locator(f'a[href="{page_of(path)[1:]}"]')).to_have_count(0)
        tab.page.goto(address)
        assert game_in(tab.sees("Declare reach")) == path
    assert games_of(me).keys() == {path, other_game}


def test_a_tutorial_that_left_its_script_offers_to_start_again(visit, service):
    me = service.guest()
    tab = visit("/#/tutorial", client=me).sees("Play a card")

    def miss_a_turn(path):
        move(me, path, "draw")
        move(me, path, "pass")

    def miss_the_call(path):
        move(me, path, "play", card="3S")
        move(me, path, "play", card="AS", reach=True)
        eventually(lambda: me.get(path).json()["prompt"]["kind"] == "claim")
        move(me, path, "decline")

    def resign(path):
        me.post(f"{path}/leave").raise_for_status()

    for leave_script in (miss_a_turn, miss_the_call, resign):
        path = game_in(tab)
        leave_script(path)
        tab.sees("has moved on from the lesson").press("Start the tutorial again").sees("1 of 8")
        playing = [each for each, status in games_of(me).items() if status == "playing"]
        assert playing == [game_in(tab)] != [path]


def test_the_rules_explain_waits_reach_and_scoring_in_both_languages(visit):
    tab = visit("/#/rules").sees("Waits on 3, 4, 8").sees("You must already be in reach")
    tab.sees("12 × 3 cards = 36 points").is_accessible()
    tab.choose(ruleset="den").sees("Den has no reach").does_not_see("Counter!")
    tab.page.reload()
    tab.sees("Den has no reach").press("日本語").sees("でんにリーチはなく").is_accessible()


def test_the_rules_of_the_game_in_play_open_over_the_table(visit, service):
    me = service.guest()
    path = idle_game(me, service.guest(), ruleset="den")
    tab = visit(page_of(path), client=me, viewport=DESK).sees("Your turn")
    tab.press("Rules").sees("Den has no reach")
    assert game_in(tab.is_accessible().press("Close").sees("Your turn")) == path
