"""Results, the score sheet and the standings."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESK, page_of
from tests.support.served_games import idle_game, move
from tests.support.service import eventually, needs
from tests.support.staged_tables import (
    answer_all,
    called,
    can_call,
    can_counter,
    staged_game,
    tenho,
)

pytestmark = needs("chromium", "npm")


def explanation_in(tab):
    paragraphs = tab.page.locator("result-screen .result-explanation > p")
    expect(paragraphs.first).to_be_visible()
    texts = paragraphs.all_inner_texts()
    return [re.sub(r"Guest \w+", "Guest", " ".join(t.split())).replace("\ufe0e", "") for t in texts]


def self_draw(players):
    path = staged_game(players, "AH 2H AD 2D KH QH JH 10H 9S 3C", ruleset="den")
    move(players[0], path, "draw")
    move(players[0], path, "claim")
    return path


def called_by_a_pair(players):
    path = staged_game(players, "3S KS 6C 2D QS JD 10D 9C 7S")
    move(players[0], path, "play", card="3S")
    move(players[0], path, "play", card="KS")
    move(players[1], path, "play", card="QS")
    move(players[0], path, "claim")
    move(players[1], path, "decline")
    return path


def going_out(players):
    rules = {"hand_size": 3, "last_card": "wins", "opening_claim": False}
    path = staged_game(players, "3S 3H 3D KH QH JH 7S", house_rules=rules)
    for card in ("3S", "3H", "3D"):
        move(players[0], path, "play", card=card)
    return path


@pytest.mark.parametrize(
    ("stage", "seats", "expected"),
    [
        (called, 2, ["Guest played Q♠.", "You hold 1 + 5 + 6.", "12 × 3 cards = 36"]),
        (
            tenho,
            4,
            [
                "K♠ was turned up.",
                "You were dealt 1 + 2 + 4 + 6.",
                "13 × 4 cards = 52 3 players share it: 18 each, rounded up",
            ],
        ),
        (
            self_draw,
            2,
            [
                "The table card was 9♠.",
                "You drew, and now hold 1 + 2 + 1 + 2 + 3.",
                "9 × 5 cards = 45",
            ],
        ),
        (
            called_by_a_pair,
            2,
            ["Guest played Q♠.", "You hold 6 and 2 (6 × 2 = 12).", "12 × 2 cards = 24"],
        ),
        (going_out, 2, ["You went out with 3♦.", "The others pay 1 for each card they hold"]),
    ],
)
def test_a_result_says_why_it_paid(visit, service, stage, seats, expected):
    players = [service.guest() for _ in range(seats)]
    assert explanation_in(visit(page_of(stage(players)), client=players[0])) == expected


def test_two_browsers_play_a_counter_to_the_standings_and_a_rematch(visit, service):
    players = [service.guest(), service.guest()]
    path = can_counter(players, rounds=1)
    loser = visit(page_of(path), client=players[1], locale="ja-JP", viewport=DESK)
    loser.sees("あがりを宣言しました").is_accessible()
    winner = visit(page_of(path), client=players[0], color_scheme="dark").press("Counter!")
    expect(loser.page.locator(".call-banner.counter")).to_contain_text("ドボン返し！")

    assert explanation_in(winner) == [
        "You played 5♠.",
        "Guest called it with 1 + 1 + 1 + 2.",
        "But you still hold 1 + 2 + 2, and counter.",
        "5 × 4 cards × 2 for the counter = 40",
    ]
    expect(winner.page.locator(".result.won > header")).to_contain_text("You win 40")
    expect(loser.page.locator(".result.lost > header")).to_contain_text("支払い 40")
    winner.is_accessible().press("Continue").sees("You win the game!").is_accessible()
    loser.is_accessible().press("続ける").sees("の優勝").press("再戦").sees("参加者待ち")
    loser.sees("予約席")
    winner.sees("asks for a rematch").is_accessible()
    winner.press("Accept").page.wait_for_url(loser.page.url)
    winner.does_not_see("You win the game!").sees("Single round").page.go_back()
    winner.sees("The rematch has begun.")


def test_a_clubs_result_leads_back_to_it_and_follows_a_declined_rematch(visit, service):
    me, other = service.guest(), service.guest()
    club = me.post("/clubs", json={"name": "Tuesday club"}).raise_for_status().json()
    other.post(f"/clubs/{club['id']}/join", json={"invite_code": club["invite_code"]})
    path = called([me, other], rounds=1, club=club["id"])
    tab = visit(page_of(path), client=me).sees("You win the game!")
    expect(tab.control("Back to Tuesday club")).to_have_attribute("href", f"#/club/{club['id']}")
    rematch = other.post(f"{path}/rematch").json()["id"]
    tab.press("Decline").sees("You have declined the rematch.")
    other.post(f"/games/{rematch}/cancel").raise_for_status()
    tab.sees("The rematch was given up").press("Guest").sees("Block")


def test_a_ranked_result_shows_the_ratings_and_explains_forfeits(visit, service):
    players = [service.guest() for _ in range(4)]
    for number, player in enumerate(players):
        account = {"username": f"rated_{number}", "password": "correct horse"}
        player.patch("/me", json=account).raise_for_status()
    me, before = players[0], "none"
    for _ in range(2):
        for player in players:
            player.post("/queue", json={"break_ends": "ready"}).raise_for_status()
        path = "/games/" + eventually(lambda: me.get("/queue").json()["game"])
        answer_all(players, path, "ready")
        for player in players:
            player.post(f"{path}/leave").raise_for_status()
        own = next(
            each
            for each in me.get(f"{path}/ratings").json()["results"]
            if each["player"]["username"] == "rated_0"
        )
        tab = visit(page_of(path), client=me).sees("forfeited, by resigning").is_accessible()
        after, points = f"{own['rating']:.1f}", own["ranked_points"]  # a forfeit gains none
        line = f"Rating {before} → {after}ProvisionalRanked points {points}"
        expect(tab.page.locator(".own .rating-line")).to_have_text(line.replace("-", "−"))
        before = after


def test_a_break_waits_for_every_person_and_the_sheet_survives_a_reload(visit, service):
    me, other = service.guest(), service.guest()
    path = called([me, other])
    tab = visit(page_of(path), client=me).press("Continue").sees("Waiting for Guest")
    assert me.get(path).json()["prompt"]["waiting_on"] == [1]
    tab.sees("12 × 3 cards = 36").sees(re.compile(r"Next deal in \d+ min"))
    move(other, path, "ready")
    tab.sees("Round 2 of 4").does_not_see("12 × 3 cards")

    tab.page.reload()
    tab.press("Score sheet").sees("Choose a round").is_accessible()
    expect(tab.page.locator("dialog tbody td")).to_have_text(["+36", "−36"])
    tab.press("Round 1: Dobon!").sees("12 × 3 cards = 36")


def test_a_result_that_gives_way_to_a_live_round_can_still_be_opened(visit, service):
    me, other = service.guest(), service.guest()
    path = called([me, other])
    tab = visit(page_of(path), client=me).sees("12 × 3 cards = 36")
    answer_all([me, other], path, "ready")  # as the deadline would
    tab.sees("Round 2 of 4").press("Result of round 1").sees("12 × 3 cards = 36").press("Close")
    expect(tab.control("Result of round 1")).to_have_count(0)


def test_in_correspondence_an_unread_result_is_not_replaced(visit, service):
    me, other = service.guest(), service.guest()
    orders = {"orders": {"claims": "ask"}}
    settings = {"pace": "correspondence", "break_ends": "deadline", "break_seconds": 0}
    path = can_call([me, other], rounds=3, **settings, **orders)
    tab = visit(page_of(path), client=me).press("Dobon!").sees("Round 2 has begun")
    me.post(f"{path}/leave")
    other.post(f"{path}/leave")  # bots now finish the second round
    expect(tab.page.locator("score-sheet tbody tr")).to_have_count(2)

    tab.lose_reply("**/rounds?*").page.reload()
    tab.sees("12 × 3 cards = 36").allow_errors("ERR_FAILED").press("Continue")
    expect(tab.page.locator(".result > header")).to_contain_text("Round 2 of 3")
    tab.press("Continue").sees("The game was abandoned")


def test_resigning_says_what_it_will_do_and_has_done(visit, service):
    me, other = service.guest(), service.guest()
    alone = visit(page_of(idle_game(me, bots=["easy"])), client=me).press("Menu", "Resign")
    alone.sees("the game ends now with no winner").does_not_see("A bot will play").press("Cancel")

    path = can_call([me, other], rounds=1)
    tab = alone.open_tab(page_of(path)).press("Menu", "Resign").sees("A bot will play your seat")
    tab.press("Resign").sees("You have resigned")
    move(other, path, "decline")  # the bot has called
    tab.sees("A bot has played for you since you resigned.")
    expect(tab.page.locator(".result.won")).to_have_count(0)
    tab.press("Continue").sees("A player who resigns is placed last")
    expect(tab.page.locator(".standings li").last).to_have_text("2YouResigned+36")
