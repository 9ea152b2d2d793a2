"""What the table says to a player who has missed turns."""

from playwright.sync_api import expect

from tests.support.browser import SHORT_PHONE, page_of
from tests.support.served_games import idle_game
from tests.support.service import needs
from tests.support.staged_tables import called, timed_out

pytestmark = needs("chromium", "npm")


def fits_the_screen(tab):
    return tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_missed_turn_is_reported_to_a_player_who_comes_later(visit, service):
    me = service.guest()
    path = timed_out(me, service.guest(), turns=1)
    tab = visit(page_of(path), client=me, viewport=SHORT_PHONE)
    tab.sees("You ran out of time, so a move was made for you").is_accessible()
    assert fits_the_screen(tab)


def test_an_away_player_is_told_that_a_bot_plays_and_comes_back(visit, service):
    me = service.guest()
    path = timed_out(me, service.guest(), turns=2)
    tab = visit(page_of(path), client=me, viewport=SHORT_PHONE).sees("A bot is playing for you")
    tab.sees("On vacation: Guest").does_not_see("paused").is_accessible()
    assert fits_the_screen(tab)

    tab.press("I’m back").does_not_see("You missed two turns").does_not_see("ran out of time")
    assert me.get(path).json()["seats"][0]["status"] == "active"
    tab.press("Menu", "Log").sees("You came back.")


def test_a_paused_game_asks_for_no_move(visit, service):
    me = service.guest()
    path = idle_game(me, bots=["easy"], turn_seconds=1, pace="correspondence")
    tab = visit(page_of(path), client=me).sees("You missed two turns, so the game is paused")
    tab.sees("Paused until a player returns")
    expect(tab.page.locator(".playable, action-bar button:visible")).to_have_count(0)
    tab.page.locator(".hand-card").last.click()
    tab.sees("Press “I’m back” to play again.")


def test_the_last_player_left_ends_the_game_and_wins_it_on_fewer_points(visit, service):
    other, me = service.guest(), service.guest()
    path = called([other, me], name="Friday night")
    tab = visit(page_of(path), client=me, viewport=SHORT_PHONE).sees("Friday night")
    other.post(f"{path}/leave").raise_for_status()
    tab.sees("Everyone else has resigned").is_accessible()
    assert fits_the_screen(tab)

    tab.press("End the game").sees("No more rounds are dealt").press("End the game")
    tab.does_not_see("No more rounds").press("Continue").sees("You win the game!")
    tab.sees("wins it whatever the scores").press("Replay").sees("Check the shuffle")
    tab.page.keyboard.press("End")
    tab.page.keyboard.press("ArrowLeft")
    tab.sees("You chose to end the game early")
