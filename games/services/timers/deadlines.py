"""Firing deadlines: the sweep that finds due games, and the timer task that settles each.

`Game.due_at` is the only record of what is due. Celery just runs the task on time, so a lost
message loses nothing.
"""

from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from dobon_project.core import timestamps
from dobon_project.core.db import prepared
from games.models import Game, Heartbeat
from games.selectors.outages import timers_paused
from games.services.store.change import settle

# How long before its due time a game is claimed: two sweep intervals, and less than any time limit.
LOOK_AHEAD: Final = timedelta(milliseconds=500)
RETRY_AFTER: Final = timedelta(seconds=2)
MAX_GAMES_PER_SWEEP: Final = 500
# Bots finish a `closing` game in batches, and it is due again right after each. Nobody waits for
# it, and one account can make hundreds, so only this many of these games have a task at a time.
MAX_CLOSING_GAMES: Final = 2

_HEARTBEAT_INTERVAL: Final = timedelta(seconds=1)
_STOPPED_AFTER: Final = timedelta(seconds=5)  # with an older heartbeat, the sweep counts as down

# In these statements, $1 is the time.
_HORIZON: Final = f"$1::timestamptz + interval '{LOOK_AHEAD}'"
_UNCLAIMED: Final = (
    f"(alarmed_at IS NULL OR alarmed_at < $1::timestamptz - interval '{RETRY_AFTER}')"
)
_CLOSING: Final = """snapshot @> '{"closing": true}'"""

GAME_IS_DUE: Final = f"(SELECT min(due_at) FROM games_game WHERE {_UNCLAIMED}) <= {_HORIZON}"

# One statement, so that a worker which freezes leaves no game locked.
_CLAIM: Final = f"""
    WITH played AS (
        SELECT id FROM games_game WHERE due_at <= {_HORIZON} AND {_UNCLAIMED} AND NOT {_CLOSING}
        ORDER BY alarmed_at NULLS FIRST, due_at LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED
    ), busy AS (
        SELECT count(*) FROM games_game
        WHERE due_at <= {_HORIZON} AND NOT {_UNCLAIMED} AND {_CLOSING}
    ), closing AS (
        SELECT id FROM games_game WHERE due_at <= {_HORIZON} AND {_UNCLAIMED} AND {_CLOSING}
        ORDER BY greatest(due_at, alarmed_at) LIMIT greatest($3 - (TABLE busy), 0)
        FOR NO KEY UPDATE SKIP LOCKED
    ), claimed AS (
        UPDATE games_game SET alarmed_at = $1
        WHERE id = ANY(ARRAY(TABLE played UNION ALL TABLE closing))
        RETURNING id, due_at, {_CLOSING} AS is_closing
    )
    SELECT id, due_at FROM claimed ORDER BY is_closing, due_at
"""

_RECORD_SWEEP: Final = f"""
    INSERT INTO games_heartbeat (id, at) SELECT 1, $1 WHERE NOT EXISTS (
        SELECT FROM games_heartbeat
        WHERE at BETWEEN $1::timestamptz - interval '{_HEARTBEAT_INTERVAL}' AND $1
    )
    ON CONFLICT (id) DO UPDATE SET at = excluded.at
"""


def claim_due_games() -> list[tuple[UUID, datetime]]:
    """Claim the games that need a timer task, and return each one's id and due time.

    A game is claimed once, and again only if it is still due after `RETRY_AFTER`, because its task
    was lost or raised. Such retries go last, so that broken games cannot crowd out the others.
    Nothing is claimed during an outage or just after one.
    """
    now = timestamps.now()
    ((any_due,),) = prepared.run(f"SELECT {GAME_IS_DUE}", now)
    if not any_due or timers_paused(now):
        return []
    return prepared.run(_CLAIM, now, MAX_GAMES_PER_SWEEP, MAX_CLOSING_GAMES)


def fire_deadline(game_id: UUID, due_at: datetime) -> None:
    """Settle the game, for the timer task that was queued for `due_at`.

    A late, early or repeated call is harmless, because the game's own state decides what is due.
    """
    if settle(game_id).due_at == due_at:
        # The task ran early, as machines' clocks differ, or a player's move is still on its way.
        # Let the next sweep claim the game again.
        Game.objects.filter(id=game_id, due_at=due_at).update(alarmed_at=None)


def record_sweep() -> None:
    """Update the sweep's heartbeat, at most once in each `_HEARTBEAT_INTERVAL`."""
    prepared.run(_RECORD_SWEEP, timestamps.now())


def has_swept_recently() -> bool:
    return has_swept_since(timestamps.now() - _STOPPED_AFTER)


def has_swept_since(moment: datetime) -> bool:
    return Heartbeat.objects.filter(at__gt=moment).exists()
