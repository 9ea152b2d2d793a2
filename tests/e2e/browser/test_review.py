"""A finished game's review, and what a player's page shows of it."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import DESK, page_of
from tests.support.served_games import idle_game
from tests.support.service import eventually, needs
from tests.support.staged_tables import with_mistakes

pytestmark = needs("chromium", "npm")

RISKY_CARD = re.compile(
    r"Q♠. had an? \d+% chance of being called by Mio, who was in reach; 4♠. was safe"
)


def review_of(path):
    return path.replace("/games", "/#/review")


def faces(tab, seat):
    return tab.page.locator(".replay-hand").nth(seat).locator("[data-card]")


def test_a_review_opens_from_the_result_and_jumps_between_mistakes(visit, service):
    me, mio = service.guest(), service.guest()
    mio.patch("/me", json={"username": "Mio", "password": "correct horse"}).raise_for_status()
    path = with_mistakes([me, mio])
    tab = visit(page_of(path), client=me).lose_reply("**/review")
    tab.double_tap("Review").sees("You made 2 mistakes in 5 decisions").sees(RISKY_CARD)
    tab.allow_errors("ERR_FAILED").is_accessible()
    expect(tab.page.locator(".review-mark")).to_have_count(2)

    tab.press("Next mistake").sees(RISKY_CARD).sees("Expected points").is_accessible()
    expect(tab.page.locator('.replay-hand .best[data-card="4S"]')).to_be_visible()
    expect(faces(tab, 1)).to_have_count(0)
    tab.press("Show every hand")
    tab.page.wait_for_url(re.compile("hands=open"))
    tab.page.reload()
    expect(faces(tab.sees(RISKY_CARD), 1)).to_have_count(4)

    tab.page.keyboard.press("n")
    tab.sees("which was worth 36 points").does_not_see(RISKY_CARD)
    expect(tab.control("Next mistake")).to_have_attribute("aria-disabled", "true")
    tab.page.locator(".review-mark").first.click()
    tab.sees(RISKY_CARD).press("Summary", "worth 36 points").sees("Let it go")
    tab.page.go_back()
    tab.sees("Rematch")

    japanese = visit(review_of(path), client=me, locale="ja", viewport=DESK)
    japanese.sees("運と実力").press("次のミスへ").sees(re.compile(r"リーチ中のMioに\d+%の確率で"))


def test_a_review_that_cannot_be_shown_says_why(visit, service):
    me, other = service.guest(), service.guest()
    running, path = idle_game(me, other), with_mistakes([me, other])
    visit(review_of(path)).sees("log in to see your review").press("Replay").sees(
        "Round 1 is dealt"
    )
    tab = visit(review_of(running), client=me).sees("can be reviewed once it has ended")

    replies = [(500, {"code": "review_failed"}), (202, {"rounds_done": 1, "rounds": 2})]
    tab.page.route(
        "**/review", lambda route: route.fulfill(status=replies[-1][0], json=replies[-1][1])
    )
    tab.page.goto(review_of(path))
    tab.sees("Round 2 of 2")
    replies.pop()
    tab.sees("The review could not be made").allow_errors("500")
    tab.page.unroute("**/review")
    tab.press("Try again").sees("Luck and skill")


def test_a_players_page_shows_what_their_mistakes_have_cost(visit, service):
    me = service.guest()
    paths = [idle_game(me, bots=["easy"], decks=None) for _ in range(2)]
    for path in paths:
        me.post(f"{path}/leave").raise_for_status()
    account = me.get("/me").json()["id"]
    tab = visit(f"/#/player/{account}", client=me).sees("Review a finished game")
    for path, loss in zip(paths, [16, 5], strict=True):
        eventually(lambda path=path: me.get(f"{path}/review").status_code == 200)
        update = "UPDATE games_review SET summary = summary || %s::jsonb WHERE game_id = %s"
        service.sql(
            update, json.dumps({"loss": loss, "decisions": 2}), path.removeprefix("/games/")
        )
    tab.page.reload()
    tab.sees("2.5 a decision").sees("In the one before, it was 8.0").is_accessible()
    tab.press("Review").sees("Luck and skill")
    assert paths[1].removeprefix("/games/") in tab.page.url
