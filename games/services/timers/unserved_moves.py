"""Telling the timers about moves that this web process has failed, or has yet to serve.

The timers do not time out such a move's player: see `games.services.store.overdue`.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from threading import Event
from typing import Any, Final

import psycopg

from accounts.services.auth.tokens import token_digest
from dobon_project.core import timestamps
from dobon_project.core.db.prepared import as_json
from games.models import UnservedMove

# A move that has waited less than this is not reported, so ordinary moves cost no write.
REPORT_AFTER: Final = timedelta(milliseconds=50)
_MAX_UNREPORTED_FAILURES: Final = 10_000
_KEEP_FOR: Final = timedelta(days=30)  # longer than any prompt's clock

# A move counts only if its token belongs to one of the game's players.
_REPORT: Final = """
WITH move AS (
    SELECT game, token.account_id AS account, state, received_at
    FROM jsonb_to_recordset(%s)
        AS move (game uuid, digest text, state text, received_at timestamptz)
    JOIN accounts_token token USING (digest)
    JOIN games_seat seat ON seat.game_id = game AND seat.account_id = token.account_id
), answered AS (
    DELETE FROM games_unservedmove WHERE NOT failed AND (game, account) IN (
        SELECT game, account FROM move GROUP BY game, account HAVING every(state <> 'waiting')
    )
)
INSERT INTO games_unservedmove (game, account, failed, received_at)
SELECT game, account, state = 'failed',
    CASE WHEN state = 'failed' THEN max(received_at) ELSE min(received_at) END
FROM move WHERE state <> 'answered' GROUP BY game, account, state
ON CONFLICT (game, account, failed) DO UPDATE SET received_at = excluded.received_at
"""


@dataclass(frozen=True, slots=True, eq=False)
class ReceivedMove:
    """A request to make a move. Its token has not been checked."""

    game: str
    token: str
    received_at: datetime


class UnservedMoves:
    """One web process's moves. The event loop notes them, and the heartbeat's thread reports."""

    def __init__(self) -> None:
        self.needs_report = Event()
        self._waiting: set[ReceivedMove] = set()
        self._failed: set[ReceivedMove] = set()
        self._reported: set[ReceivedMove] = set()  # as waiting

    def begin(self, move: ReceivedMove) -> None:
        self._waiting.add(move)
        if not self.needs_report.is_set():
            self.needs_report.set()

    def end(self, move: ReceivedMove, *, failed: bool) -> None:
        # The failure is noted first, so that no report finds the move in neither set.
        if failed and len(self._failed) < _MAX_UNREPORTED_FAILURES:
            self._failed.add(replace(move, received_at=timestamps.now()))
            self.needs_report.set()
        self._waiting.discard(move)

    def report(self, connection: psycopg.Connection[Any]) -> None:
        """Store what has changed since the last report. If that raises, the next one retries."""
        cutoff = timestamps.now() - REPORT_AFTER
        waiting = {move for move in self._waiting.copy() if move.received_at <= cutoff}
        failed = self._failed.copy()
        if failed or waiting != self._reported:
            states = {"waiting": waiting, "answered": self._reported - waiting, "failed": failed}
            rows = [_row(move, state) for state, moves in states.items() for move in moves]
            connection.execute(_REPORT, [as_json(rows)], prepare=True)
            self._reported = waiting
            self._failed -= failed
        self.needs_report.clear()
        if self._waiting or self._failed or self._reported:
            self.needs_report.set()


def delete_old_unserved_moves() -> None:
    UnservedMove.objects.filter(received_at__lt=timestamps.now() - _KEEP_FOR).delete()


def _row(move: ReceivedMove, state: str) -> dict[str, object]:
    digest = token_digest(move.token)
    return {"game": move.game, "digest": digest, "state": state, "received_at": move.received_at}
