"""The current versions of games and accounts, which show whether a stream has missed a change.

Each query covers all the streams of a process, and runs once a second. Ids go in as one string and
versions come back as one JSON object, because converting thousands of values singly is far slower.
"""

from collections.abc import Sequence
from typing import Final
from uuid import UUID

import msgspec

from dobon_project.core.db import prepared
from dobon_project.core.realtime.version_poll import VersionQueries

_GAME_VERSIONS: Final = """
SELECT json_object_agg(
    id, (SELECT coalesce(max(last_seq), 0) FROM games_move WHERE game_id = wanted.id)
)::text
FROM unnest(string_to_array($1, ' ')::uuid[]) wanted (id)
"""

# The prompts are those that `live_turn_notifications` finds. They are looked up from the games in
# play, and with no join, or else PostgreSQL would read the seats of the accounts' finished games.
# A broken snapshot with no prompt id is left out, or it would fail every account's poll.
_ACCOUNT_VERSIONS: Final = """
WITH parts (account, notified, prompt) AS (
    SELECT id, (SELECT notified FROM accounts_account WHERE id = wanted.id), NULL::json
    FROM unnest(string_to_array($1, ' ')::uuid[]) wanted (id)
    UNION ALL
    SELECT unnest(ARRAY(
        SELECT account_id FROM games_seat seat
        WHERE game_id = game.id AND number = ANY (waiting_on)
            AND seat.status NOT IN ('away', 'resigned')
    )), NULL, json_build_array(id, snapshot -> 'prompt_id')
    FROM games_game game WHERE pace = 'live' AND due_at IS NOT NULL AND waiting_on <> '{}'
        AND jsonb_typeof(snapshot -> 'prompt_id') = 'number'
), versions (account, version) AS (
    SELECT account, json_build_array(
        max(notified), coalesce(json_agg(prompt) FILTER (WHERE prompt IS NOT NULL), '[]')
    )
    FROM parts GROUP BY account HAVING max(notified) IS NOT NULL
)
SELECT coalesce(json_object_agg(account, version), '{}')::text FROM versions
"""


class AccountVersion(msgspec.Struct, frozen=True, array_like=True, gc=False):
    notified: int  # the number of the account's last stored notification
    prompts: frozenset[tuple[UUID, int]]  # (game id, prompt id) of each live game that waits on it


def game_versions(ids: Sequence[str]) -> dict[str, int]:
    """The `seq` of each game's last event."""
    ((versions,),) = prepared.run(_GAME_VERSIONS, " ".join(ids))
    return msgspec.json.decode(versions, type=dict[str, int])


def account_versions(ids: Sequence[str]) -> dict[str, AccountVersion]:
    ((versions,),) = prepared.run(_ACCOUNT_VERSIONS, " ".join(ids))
    return msgspec.json.decode(versions, type=dict[str, AccountVersion])


VERSION_QUERIES: Final[VersionQueries] = {"game": game_versions, "account": account_versions}
