"""Filling a database with copies of real games, whole logs included, by SQL."""

from tests.support.playing import eager

_COPY = """
WITH copies AS MATERIALIZED (
    SELECT gen_random_uuid() id, original, nth, place
    FROM unnest(%s::uuid[]) WITH ORDINALITY originals (original, place), generate_series(1, %s) nth
), games AS (
    INSERT INTO games_game SELECT copy.* FROM copies JOIN games_game game ON game.id = original,
    jsonb_populate_record(game, jsonb_build_object('id', copies.id)) copy
), seats AS (
    INSERT INTO games_seat (game_id, number, account_id, bot_level, status, score)
    SELECT copies.id, number, account_id, bot_level, status, score
    FROM copies JOIN games_seat ON game_id = original
), moves AS (
    INSERT INTO games_move (game_id, number, at, by, action, events, last_seq)
    SELECT copies.id, number, at, by, action, events, last_seq
    FROM copies JOIN games_move ON game_id = original
), rounds AS (
    INSERT INTO games_round (game_id, number, seed, result)
    SELECT copies.id, number, seed, result FROM copies JOIN games_round ON game_id = original
    RETURNING id, game_id, number
), hands AS (
    INSERT INTO games_hand (round_id, seat, dealt, final, points)
    SELECT rounds.id, seat, dealt, final, points
    FROM rounds JOIN copies ON copies.id = rounds.game_id
    JOIN games_round model ON (model.game_id, model.number) = (original, rounds.number)
    JOIN games_hand ON round_id = model.id
)
SELECT array_agg(id::text ORDER BY place) FROM copies GROUP BY nth
"""


def copy_games(service, games, times):
    """Copies `games` that many times, and returns each copy's ids in the order of `games`."""
    copies = [ids for (ids,) in service.sql(_COPY, games, times)]
    service.sql("VACUUM ANALYZE")
    service.sql("CHECKPOINT")  # or the copies would be written out during the next measurement
    return copies


def add_waiting_games(service, count, originals=50):
    """Adds correspondence games of four, two turns in, with most of a day left on the clock."""
    games = []
    while len(games) < originals:
        host, *guests = players = [service.guest() for _ in range(4)]
        view = host.post("/games", json={"pace": "correspondence"}).raise_for_status().json()
        path = f"/games/{view['id']}"
        for guest in guests:
            view = guest.post(f"{path}/join").raise_for_status().json()
        for _ in range(2):
            if not view["outcome"]:
                mover = players[view["prompt"]["waiting_on"][0]]
                move = eager(mover.get(path).json()["you"]["legal"])
                view = mover.post(f"{path}/moves", json=move).raise_for_status().json()
        games += [] if view["outcome"] else [view["id"]]
    copy_games(service, games, count // originals - 1)
