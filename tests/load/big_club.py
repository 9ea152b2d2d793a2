"""How quick are a club's pages when it has played many games?

    .venv/bin/python -m tests.load.big_club

The same requests are timed over HTTP after one real game, and after SQL has added 10,000 more for
random tables of four. The club is as full as a club can be.
"""

from statistics import median

from tests.load.big_lists import timings
from tests.load.report import machine, spread
from tests.support.playing import play
from tests.support.service import fresh_service

GAMES, MEMBERS, SEASONS = 10_000, 200, 10
PATHS = [
    "/standings",
    "/standings?limit=200",
    "/standings?season=1",
    "/standings.csv",
    "/results",
    "/results?season=1",
    "/games?status=waiting",
]

ADD_GAMES = """
INSERT INTO games_game
SELECT copy.* FROM (SELECT g FROM games_game g LIMIT 1) model, generate_series(1, %(games)s) n,
jsonb_populate_record(g, jsonb_build_object(
    'id', gen_random_uuid(), 'created_at', now() + n * interval '1 second',
    'season', 1 + (n - 1) * %(seasons)s / %(games)s)) copy
"""
ADD_SCORES = """
INSERT INTO accounts_gamescore (
    account_id, game, ruleset, ranked, won, points, at, public, players, place, rated_place,
    forfeited, club, season)
SELECT account_id, game.id, ruleset, false, place = 1, random(-50, 50), created_at, false, 4, place,
    place, false, club_id, season
FROM games_game game, LATERAL (
    SELECT account_id, row_number() OVER () place FROM (
        SELECT account_id FROM games_membership WHERE club_id = game.club_id
        ORDER BY md5(account_id::text || game.id::text) LIMIT 4) chosen
) players
WHERE NOT EXISTS (SELECT FROM accounts_gamescore score WHERE score.game = game.id)
"""
SUM_STANDINGS = """
INSERT INTO accounts_clubstanding (club, ruleset, season, account_id, points, games, games_won)
SELECT club, ruleset, period, account_id, sum(points), count(*), count(*) FILTER (WHERE won)
FROM accounts_gamescore, unnest(ARRAY[0, season]) period GROUP BY club, ruleset, period, account_id
"""


def club_with_one_game(service):
    members = [service.guest() for _ in range(MEMBERS)]
    club = members[0].post("/clubs", json={"name": "Big"}).raise_for_status().json()
    path, code = f"/clubs/{club['id']}", {"invite_code": club["invite_code"]}
    for member in members:
        member.post(f"{path}/join", json=code).raise_for_status()
    members[0].post(f"{path}/seasons").raise_for_status()
    table = {"club": club["id"], "pace": "correspondence"}
    game = "/games/" + members[0].post("/games", json=table).raise_for_status().json()["id"]
    for member in members[1:4]:
        member.post(f"{game}/join").raise_for_status()
    play(game, members[:4])
    return members[0], path


def main():
    with fresh_service() as service:
        me, club = club_with_one_game(service.start())
        small = {path: median(timings(me, club + path)) for path in PATHS}
        with service.connect() as database:
            database.execute(ADD_GAMES, {"games": GAMES, "seasons": SEASONS})
            for statement in (ADD_SCORES, "DELETE FROM accounts_clubstanding", SUM_STANDINGS):
                database.execute(statement)
            database.execute("ANALYZE")
        print(machine(), service.sql("SELECT count(*) FROM accounts_gamescore")[0][0], "scores")
        for path in PATHS:
            times = list(timings(me, club + path))
            print(f"{path}: {spread(times)}; p50/small {median(times) / small[path]:.1f}")


if __name__ == "__main__":
    main()
