"""The SQL that loads and saves a game. `dobon_project.core.db.prepared` runs it."""

from typing import Final

from dobon_project.core.db.prepared import columns
from dobon_project.core.realtime.publish import CHANNEL
from games.models import Game
from games.models.game import MUTABLE_FIELDS

# A select list: the game's columns, then its players as one JSON array.
_GAME_AND_PLAYERS: Final = f"""
{columns(Game, "game")}, (
    SELECT json_agg(player)::text FROM games_seat seat,
    LATERAL (SELECT id, username, bot FROM accounts_account WHERE id = seat.account_id) player
    WHERE seat.game_id = game.id
)"""

_MUTABLE: Final = ", ".join(MUTABLE_FIELDS)

READ_GAME: Final = f"SELECT {_GAME_AND_PLAYERS} FROM games_game game WHERE id = $1"
LOCK_GAME: Final = f"{READ_GAME} FOR NO KEY UPDATE"

# As READ_GAME, plus the events of the first $3 log entries that have an event after seq $2.
READ_EVENTS: Final = f"""
SELECT {_GAME_AND_PLAYERS}, (
    SELECT json_agg(events ORDER BY last_seq)::text FROM (
        SELECT events, last_seq FROM games_move WHERE game_id = game.id AND last_seq > $2
        ORDER BY last_seq LIMIT $3
    ) moves
) FROM games_game game WHERE id = $1
"""


# Appends the entries $2 to the log of game $1, sets its columns to $3, and publishes the topics $4.
SAVE_MOVES: Final = f"""
WITH logged AS (
    INSERT INTO games_move (game_id, number, at, by, action, events, last_seq)
    SELECT $1, number, at, by, action, events, last_seq
    FROM jsonb_populate_recordset(NULL::games_move, $2)
), saved AS (
    UPDATE games_game SET ({_MUTABLE}) = (
        SELECT {_MUTABLE} FROM jsonb_populate_record(NULL::games_game, $3)
    ) WHERE id = $1
)
SELECT FROM pg_notify('{CHANNEL}', $4) WHERE $4 <> ''
"""

FIND_KEY: Final = """
SELECT fingerprint, game_id FROM games_idempotencykey WHERE account_id = $1 AND key = $2
"""
INSERT_KEY: Final = """
INSERT INTO games_idempotencykey (account_id, key, fingerprint, game_id, created_at)
VALUES ($1, $2, $3, $4, $5) ON CONFLICT (account_id, key) DO NOTHING RETURNING 1
"""

CLEAR_SEATS: Final = "DELETE FROM games_seat WHERE game_id = $1"

# Inserts round $2 of game $1, with the seed $3 and the dealt hands $4.
OPEN_ROUND: Final = """
WITH round AS (INSERT INTO games_round (game_id, number, seed) VALUES ($1, $2, $3) RETURNING id)
INSERT INTO games_hand (round_id, seat, dealt)
SELECT round.id, seat, dealt FROM round, jsonb_populate_recordset(NULL::games_hand, $4)
"""
# Gives round $2 of game $1 its result $3, and its hands the final cards and points in $4.
CLOSE_ROUND: Final = """
WITH round AS (UPDATE games_round SET result = $3 WHERE game_id = $1 AND number = $2 RETURNING id)
UPDATE games_hand hand SET (final, points) = (
    SELECT final, points FROM jsonb_populate_recordset(NULL::games_hand, $4) WHERE seat = hand.seat
) WHERE round_id = (SELECT id FROM round)
"""
