"""The replay and its shuffle check."""

import hashlib
import json
import re

from playwright.sync_api import expect

from tests.support.browser import DESK, page_of
from tests.support.served_games import idle_game, move
from tests.support.service import eventually, needs
from tests.support.staged_tables import answer_all, staged_game

pytestmark = needs("chromium", "npm")

# Seat 0 is dealt 1 + 2 + 4 + 6, and calls the turned-up king.
TENHO_DECK = "AS 2H 4C 6D QS JD 10D 9C KS"
# Seat 1 starts, as it lost. Seat 0 holds 1 + 1 + 2 + 2.
CALL_DECK = "AS AH 2C 2D 6S JD 10D 9C 7S"


def replay_of(path):
    return path.replace("/games", "/#/replay")


def two_rounds(players):
    return staged_game(players, [TENHO_DECK, CALL_DECK], rounds=2, house_rules={})


def play_first_round(players, path):
    move(players[0], path, "claim")
    answer_all(players, path)


def play_second_round(players, path):
    answer_all(players, path, "ready")
    answer_all(players, path)
    move(players[1], path, "play", card="6S")
    move(players[0], path, "claim")
    answer_all(players, path)


def hands_in(tab):
    codes = (
        "hands => hands.map(hand => [...hand.children].map(card => card.dataset.card).join(' '))"
    )
    return tab.page.locator(".replay-hand").evaluate_all(codes)


def check_shuffle(tab):
    """Each finding of the check, as its title and its rounds."""
    tab.press("Check the shuffle").sees("cannot show that a seed was chosen at random")
    findings = tab.page.locator(".shuffle-verdict").all_inner_texts()
    return [tuple(finding.splitlines()[:2]) for finding in findings]


def serve_export(tab, record):
    tab.page.route("**/export", lambda route: route.fulfill(json=record), times=1)
    tab.page.reload()
    return tab


def test_a_replay_steps_skips_explains_and_keeps_its_position(visit, service):
    players = [service.guest(), service.guest()]
    path = two_rounds(players)
    tab = visit(replay_of(path), client=players[0], viewport=DESK).sees("not over yet")
    play_first_round(players, path)
    play_second_round(players, path)
    tab.page.reload()
    tab.sees("Round 1 is dealt").sees("Stock 45").is_accessible()
    assert hands_in(tab) == ["AS 2H 4C 6D", "QS JD 10D 9C"]

    tab.press("On to a result").sees("13 × 4 cards = 52").is_accessible()
    tab.page.keyboard.press("Shift+ArrowRight")
    tab.sees("Round 2 is dealt")
    ace = tab.page.locator('.replay-hand [data-card="AH"]').element_handle()
    tab.page.keyboard.press("ArrowRight")
    tab.sees("You declared reach").press("Next move").sees("played 6 of spades")
    assert ace.evaluate("card => card.isConnected")
    tab.page.locator('.replay-discards [data-card="6S"]').click(trial=True)  # nothing covers it

    position = tab.page.get_by_role("slider").input_value()
    tab.page.wait_for_url(re.compile(rf"\?move={position}$"))
    tab.page.reload()
    assert hands_in(tab.sees("played 6 of spades")) == ["AS AH 2C 2D", "JD 10D 9C"]
    tab.page.keyboard.press("End")
    tab.sees("You win the game!").press("Back to a deal").sees("6 × 4 cards = 24")
    tab.page.get_by_role("combobox", name="Round").select_option(index=0)
    tab.sees("Round 1 is dealt")

    with tab.page.expect_download() as download:
        tab.press("Download")
    assert json.loads(download.value.path().read_text()) == players[0].get(f"{path}/export").json()


def test_the_shuffle_check_claims_a_match_only_for_rounds_seen_in_play(visit, service):
    players = [service.guest(), service.guest()]
    path = two_rounds(players)
    tab = visit(page_of(path), client=players[0]).sees("You can call")
    tab.page.goto("/#/rules")
    tab.sees("How to play")
    play_first_round(players, path)
    play_second_round(players, path)
    tab.page.goto(page_of(path))  # round 2 is seen only after its seed is public
    tab.sees("Round 2 of 2").page.goto(replay_of(path))
    unseen = ("The record agrees with itself", "Round 2")
    assert check_shuffle(tab) == [("The deck did not change", "Round 1"), unseen]
    tab.sees("This is a practice game").is_accessible()

    # Every card of round 1 was staged, so with another seed the record still agrees with itself.
    record = players[0].get(f"{path}/export").json()
    deal = next(entry for entry in record["log"] if entry["action"]["type"] == "deal")
    deal["action"]["seed"] = seed = "5eed" * 16
    dealt = next(event for event in deal["events"] if event["type"] == "round_dealt")
    dealt["commitment"] = hashlib.sha256(seed.encode()).hexdigest()
    changed = ("The record differs from what this browser saw", "Round 1")
    assert check_shuffle(serve_export(tab, record)) == [changed, unseen]


def test_only_the_first_commitment_of_each_recent_round_is_kept(visit):
    remember = """async () => {
        const module = await import("/static/web/lib/commitments.js");
        const { rememberCommitment, seenCommitments } = module;
        for (let id = 0; id <= 500; id++)
            for (const commitment of ["first", "second"])
                rememberCommitment({ id, round: { number: 1, commitment }, last_result: null });
        return ["0", "1", "500"].map((id) => [...seenCommitments(id)]);
    }"""
    assert visit("/#/rules").page.evaluate(remember) == [[], [[1, "first"]], [[1, "first"]]]


def test_the_shuffle_check_follows_reshuffles_and_notices_a_wrong_card(visit, service):
    me = service.guest()
    rules = {"empty_stock": "reshuffle", "hand_size": 5, "barred_ranks": list(range(1, 14))}
    path = idle_game(me, players=8, bots=["easy"] * 7, ruleset="den", house_rules=rules)
    me.post(f"{path}/leave")
    eventually(lambda: me.get(path).json()["outcome"])  # a worker finishes so long a round
    record = me.get(f"{path}/export").json()
    draws = [e for entry in record["log"] for e in entry["events"] if e["type"] == "cards_drawn"]
    assert any(draw["reshuffled"] for draw in draws)

    tab = visit(replay_of(path)).sees("Round 1 is dealt")
    tab.page.keyboard.press("End")
    tab.page.keyboard.press("ArrowLeft")
    stock = tab.page.locator(".replay-pile > .number")
    expect(stock).to_have_text(f"Stock {me.get(path).json()['round']['stock']}")
    assert check_shuffle(tab) == [("The record agrees with itself", "Round 1")]

    draws[-1]["cards"][0] = "7S" if draws[-1]["cards"][0] != "7S" else "8S"
    wrong = ("The record does not match its seed", "Round 1")
    assert check_shuffle(serve_export(tab, record)) == [wrong]
