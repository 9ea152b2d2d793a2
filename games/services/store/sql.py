"""The SQL that loads and saves a game.

`dobon_project.core.db.prepared` runs the reads. The writes are parts of one
`dobon_project.core.db.statement.Statement`.
"""

from typing import Final

from dobon_project.core.db.prepared import column_names, columns
from games.models import Game
from games.models.game import MUTABLE_FIELDS

# A select list: the game's columns, its row's version, and its players as one JSON array.
_GAME_AND_PLAYERS: Final = f"""
{columns(Game, "game")}, game.xmin::text, (
    SELECT json_agg(player)::text FROM games_seat seat,
    LATERAL (SELECT id, username, bot FROM accounts_account WHERE id = seat.account_id) player
    WHERE seat.game_id = game.id
)"""

READ_GAME: Final = f"SELECT {_GAME_AND_PLAYERS} FROM games_game game WHERE id = $1"

# As READ_GAME, plus the events of the first $3 log entries that have an event after seq $2.
READ_EVENTS: Final = f"""
SELECT {_GAME_AND_PLAYERS}, (
    SELECT json_agg(events ORDER BY last_seq)::text FROM (
        SELECT events, last_seq FROM games_move WHERE game_id = game.id AND last_seq > $2
        ORDER BY last_seq LIMIT $3
    ) moves
) FROM games_game game WHERE id = $1
"""

# The games of account $1 that are overdue at $2, but for those that a request should not wait for:
# a deserted round, or a game that another process has locked.
OVERDUE_GAMES: Final = """
SELECT game.id FROM games_game game JOIN games_seat ON game_id = game.id
WHERE account_id = $1 AND due_at <= $2 AND NOT snapshot @> '{"closing": true}'
FOR SHARE OF game SKIP LOCKED
"""

FIND_KEY: Final = """
SELECT fingerprint, game_id FROM games_idempotencykey WHERE account_id = $1 AND key = $2
"""

_ALL: Final = ", ".join(column_names(Game))
_MUTABLE: Final = ", ".join(MUTABLE_FIELDS)

INSERT_GAME: Final = f"""saved AS (
    INSERT INTO games_game ({_ALL})
    SELECT {_ALL} FROM jsonb_populate_record(NULL::games_game, :columns) WHERE {{conditions}}
    RETURNING id, xmin::text AS version
)"""

# PostgreSQL gives a row a new `xmin` in each transaction that updates it, so the comparison also
# sees what the timers have written without adding to the log.
UPDATE_GAME: Final = f"""saved AS (
    UPDATE games_game SET ({_MUTABLE}) = (
        SELECT {_MUTABLE} FROM jsonb_populate_record(NULL::games_game, :columns)
    )
    WHERE id = :game AND log_length = :log_length AND xmin::text = :version AND {{conditions}}
    RETURNING id, xmin::text AS version
)"""

# The names are read again for each change, so that a cached game cannot show an old one. The ids
# come as JSON, which is far quicker to encode than an array.
PLAYERS: Final = """(
    SELECT json_agg(player)::text FROM (
        SELECT id, username, bot FROM accounts_account
        WHERE id = ANY(ARRAY(SELECT jsonb_array_elements_text(:players)::uuid))
    ) player
)"""

APPEND_TO_LOG: Final = """logged AS (
    INSERT INTO games_move (game_id, number, at, by, action, events, last_seq)
    SELECT saved.id, number, at, by, action, events, last_seq
    FROM saved, jsonb_populate_recordset(NULL::games_move, :moves)
)"""

SAVE_SEATS: Final = """seated AS (
    INSERT INTO games_seat (game_id, number, account_id, bot_level, status, score)
    SELECT saved.id, number, account_id, bot_level, status, score
    FROM saved, jsonb_populate_recordset(NULL::games_seat, :seats)
    ON CONFLICT (game_id, number) DO UPDATE SET status = excluded.status, score = excluded.score
)"""
FREE_SEATS: Final = """freed AS (
    DELETE FROM games_seat USING saved WHERE game_id = saved.id AND number = ANY(:freed)
)"""

# A round is inserted when it is dealt and updated when it ends, which can be the same change.
SAVE_ROUNDS: Final = """round AS (
    INSERT INTO games_round (game_id, number, seed, result)
    SELECT saved.id, number, coalesce(seed, ''), result
    FROM saved, jsonb_populate_recordset(NULL::games_round, :rounds)
    ON CONFLICT (game_id, number) DO UPDATE SET result = excluded.result
    RETURNING id, number
), hands AS (
    INSERT INTO games_hand (round_id, seat, dealt, final, points)
    SELECT round.id, seat, coalesce(dealt, '{}'), final, points
    FROM round JOIN jsonb_to_recordset(:hands)
        AS hand (number int, seat int, dealt text[], final text[], points int) USING (number)
    ON CONFLICT (round_id, seat) DO UPDATE SET final = excluded.final, points = excluded.points
)"""

KEY_IS_UNUSED: Final = """NOT EXISTS (
    SELECT FROM games_idempotencykey WHERE account_id = :key_owner AND key = :key
)"""
INSERT_KEY: Final = """keyed AS (
    INSERT INTO games_idempotencykey (account_id, key, fingerprint, game_id, created_at)
    SELECT :key_owner, :key, :fingerprint, id, :now FROM saved
)"""
