"""Prepared SQL that runs for each request, move or round.

The statements with numbered parameters are for `dobon_project.core.db.prepared`. The others are
parts of the `dobon_project.core.db.statement.Statement` that saves a change to a game.
"""

from typing import Final

from accounts.models import ALL_TIME, Account, GameScore, RoundScore, Token, Total
from dobon_project.core.db.prepared import column_names, columns

# This condition must agree with `auth.tokens.unexpired_tokens`.
_UNEXPIRED_TOKENS: Final = """
accounts_token token JOIN accounts_account account ON account.id = token.account_id
WHERE (token.expires_at IS NULL OR token.expires_at > $2)
"""
FIND_TOKEN: Final = f"""
SELECT {columns(Token, "token")}, {columns(Account, "account")}
FROM {_UNEXPIRED_TOKENS} AND token.digest = $1
"""
TOKEN_IS_ACTIVE: Final = f"SELECT account.is_active FROM {_UNEXPIRED_TOKENS} AND token.id = $1"
TOKEN_IS_STILL_VALID: Final = f"""EXISTS (
    SELECT FROM {_UNEXPIRED_TOKENS.replace("$2", ":now")}
    AND token.id = :token AND account.is_active
)"""

LOCK_ACCOUNTS: Final = f"""
SELECT {columns(Account, "account")} FROM accounts_account account
WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE
"""

# The queries below all read from this one, so an account's rows are written only under its lock.
LOCKED_ACCOUNTS: Final = """account AS (
    SELECT id AS account_id, is_active, notified, email_notifications, email_types
    FROM accounts_account
    WHERE id = ANY(:accounts::uuid[]) AND EXISTS (SELECT FROM saved) ORDER BY id FOR NO KEY UPDATE
)"""

INSERT_NOTIFICATIONS: Final = """notification AS (
    INSERT INTO accounts_notification (account_id, number, at, type, game, details)
    SELECT account_id, notified + place, :notified_at, type, :notified_of, details
    FROM jsonb_to_recordset(:notifications)
        AS new (account_id uuid, place int, type text, details jsonb)
    JOIN account USING (account_id) WHERE is_active
    RETURNING account_id, number, at, type, game, details
), numbered AS (
    UPDATE accounts_account SET notified = latest.number
    FROM (SELECT account_id, max(number) AS number FROM notification GROUP BY account_id) latest
    WHERE id = ANY(:accounts::uuid[]) AND id = latest.account_id
)"""


def _insert_scores(model: type[RoundScore | GameScore], parameter: str) -> str:
    table = model._meta.db_table
    names = ", ".join(f'"{name}"' for name in column_names(model) if name != "id")
    return f"""{parameter} AS (
    INSERT INTO {table} ({names}) SELECT {names}
    FROM jsonb_populate_recordset(NULL::{table}, :{parameter}) JOIN account USING (account_id)
)"""


INSERT_ROUND_SCORES: Final = _insert_scores(RoundScore, "round_scores")
INSERT_GAME_SCORES: Final = _insert_scores(GameScore, "game_scores")

ADD_TO_TOTALS: Final = f"""totals AS (
    INSERT INTO accounts_total AS total (account_id, ruleset, {", ".join(Total.FIGURES)})
    SELECT account_id, ruleset, {", ".join(f"coalesce(sum({name}), 0)" for name in Total.FIGURES)}
    FROM jsonb_populate_recordset(NULL::accounts_total, :totals) JOIN account USING (account_id)
    GROUP BY account_id, ruleset
    ON CONFLICT (account_id, ruleset) DO UPDATE
    SET {", ".join(f"{name} = total.{name} + excluded.{name}" for name in Total.FIGURES)}
)"""

# A new rating is computed from the skill as it was read. If another game has been rated since,
# `games` is set to null, which undoes the statement.
ADD_TO_STANDINGS: Final = f"""standings AS (
    INSERT INTO accounts_standing AS standing
        (account_id, ruleset, period, points, games, mu, sigma, rating, provisional, listed)
    SELECT account_id, ruleset, period, points, games, mu, sigma, rating, provisional, is_active
    FROM jsonb_populate_recordset(NULL::accounts_standing, :standings)
    JOIN account USING (account_id)
    ON CONFLICT (account_id, ruleset, period) DO UPDATE SET
        points = standing.points + excluded.points,
        games = CASE
            WHEN excluded.games = 0 OR standing.period <> '{ALL_TIME}'
                OR standing.games = (:rated_games::jsonb ->> standing.account_id::text)::int
            THEN standing.games + excluded.games
        END,
        mu = coalesce(excluded.mu, standing.mu),
        sigma = coalesce(excluded.sigma, standing.sigma),
        rating = coalesce(excluded.rating, standing.rating),
        provisional = standing.provisional AND excluded.provisional,
        listed = excluded.listed
)"""

ADD_TO_CLUB_STANDINGS: Final = """club_standings AS (
    INSERT INTO accounts_clubstanding AS standing
        (club, ruleset, season, account_id, points, games, games_won)
    SELECT club, ruleset, season, account_id, points, games, games_won
    FROM jsonb_populate_recordset(NULL::accounts_clubstanding, :club_standings)
    JOIN account USING (account_id)
    ON CONFLICT (club, ruleset, season, account_id) DO UPDATE SET
        points = standing.points + excluded.points,
        games = standing.games + excluded.games,
        games_won = standing.games_won + excluded.games_won
)"""
