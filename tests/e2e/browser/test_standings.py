"""The ranking and a player's page, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.members import member
from tests.support.service import needs

pytestmark = needs("chromium", "npm")

ADD_STANDING = """
INSERT INTO accounts_standing
    (account_id, ruleset, period, points, games, rating, provisional, listed)
VALUES (%s, 'den', 'all', %s, 1, %s, false, true)
"""
# Rounds of 2 points each, none of them in a finished game.
ADD_ROUNDS = """
INSERT INTO accounts_roundscore
    (account_id, game, ruleset, ranked, won, points, at, round, kind, hand, card)
SELECT %s, gen_random_uuid(), 'den', false, true, 2, now(), 1, 'claim', '{2S}', '2H'
FROM generate_series(1, %s)
"""
ADD_GAMES = """
INSERT INTO accounts_gamescore (account_id, game, ruleset, ranked, won, points, at, public, players,
    place, rated_place, forfeited)
SELECT %s, gen_random_uuid(), 'den', false, false, n, now(), n = 1, 4, 2, 2, false
FROM generate_series(1, 11) n
"""
SET_TOTAL = """
INSERT INTO accounts_total (account_id, ruleset, points, rounds, rounds_won, games, games_won)
SELECT account_id, 'den', sum(points), count(*), count(*), 11, 0 FROM accounts_roundscore
WHERE account_id = %s GROUP BY account_id
ON CONFLICT (account_id, ruleset) DO UPDATE SET points = excluded.points
"""


@pytest.fixture
def ranked_players(service):
    """27 players in Den's ranking. The first has the most points and the lowest rating."""
    players = [service.guest() for _ in range(27)]
    ids = [player.get("/me").json()["id"] for player in players]
    with service.connect() as database:
        for number, id in enumerate(ids):
            database.execute(ADD_STANDING, (id, 100 - number, number))
    yield players
    service.sql("DELETE FROM accounts_standing WHERE account_id = ANY(%s::uuid[])", ids)


def test_the_ranking_marks_my_row_pages_on_and_keeps_its_filters(visit, ranked_players):
    user = visit("/#/boards?ruleset=uno", client=ranked_players[-1]).sees("Only ranked play")
    rows, mine = user.page.locator(".rows li"), user.page.locator(".rows li[aria-current]")
    user.choose(ruleset="den").sees("+100")
    expect(rows).to_have_count(25)
    user.press("Show more")
    expect(mine).to_have_text(re.compile(r"^27.*You.*\+74$"))

    user.choose(by="rating").page.get_by_role("switch").check()
    expect(rows).to_have_count(7)
    user.is_accessible()
    mine.get_by_role("link").click()
    user.sees("No rounds of Dobon yet").page.go_back()
    expect(mine).to_have_text(re.compile(r"^1.*You.*26\.0$"))
    user.page.reload()
    expect(rows).to_have_count(7)
    expect(user.page.locator("input:checked + span")).to_have_text(["Den", "All time", "Rating"])

    user.choose(period="month").sees("You are not in this ranking yet.").allow_errors("404")
    user.page.get_by_role("switch").uncheck()
    user.sees("Nobody has played a ranked game this month.").sees("Sign up to play ranked")


def test_a_provisional_rating_is_marked_and_takes_no_place(visit, service, ranked_players):
    best = ranked_players[-1].get("/me").json()["id"]
    make_provisional = "UPDATE accounts_standing SET provisional = true WHERE ruleset = 'den'"
    service.sql(f"{make_provisional} AND account_id = %s", best)
    service.sql(ADD_ROUNDS, best, 1)
    service.sql(SET_TOTAL, best)
    user = visit("/#/boards?ruleset=den&by=rating").sees("Provisional ratings").is_accessible()
    rows = user.page.locator(".rows li")
    expect(rows.first).to_have_text(re.compile(r"^1.*25\.0$"))
    expect(rows.last).to_have_text(re.compile(r"^Guest.*26\.0Provisional$"))
    rows.last.get_by_role("link").click()
    expect(user.page.locator(".player-figures")).to_contain_text("26.0Provisional")

    service.sql(make_provisional)
    user.page.go_back()
    user.sees("nobody has a place yet")
    expect(rows).to_have_count(25)
    user.choose(by="points").sees("rating 0.0 (provisional)")


def test_an_empty_ranking_leads_to_a_match_that_will_count_in_it(visit, service):
    user = visit("/#/boards?ruleset=den&period=month", client=member(service))
    user.press("Play a ranked game").sees("Find a match")
    expect(user.page.get_by_role("radio", name="Den", exact=True)).to_be_checked()
    expect(user.page.get_by_role("switch", name="Let bots fill")).not_to_be_checked()


def test_points_over_time_is_the_ledger_and_a_new_round_shifts_nothing(visit, service):
    player = service.guest().get("/me").json()

    def score_rounds(count):
        service.sql(ADD_ROUNDS, player["id"], count)
        service.sql(SET_TOTAL, player["id"])

    score_rounds(201)
    service.sql(ADD_GAMES, player["id"])
    user = visit(f"/#/player/{player['username']}").sees("Points over time").is_accessible()
    plot = user.page.get_by_role("slider")
    expect(plot).to_have_accessible_name("Total points over 200 rounds: from +2 to +402")
    score_rounds(1)
    user.press("Show earlier rounds")
    expect(plot).to_have_accessible_name("Total points over 201 rounds: from 0 to +402")
    plot.press("Home")
    expect(plot).to_have_attribute("aria-valuetext", re.compile(r"^\+2: "))

    expect(user.text("2nd of 4")).to_have_count(10)
    user.press("Show more")
    expect(user.text("2nd of 4")).to_have_count(11)
    expect(user.page.locator('a[href^="#/replay/"]')).to_have_count(1)

    user.page.goto("/#/player/nobody")
    user.sees("There is no such player").allow_errors("404")
