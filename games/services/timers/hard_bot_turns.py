"""Computing a `hard` bot's move during its pause.

The move is stored in `Game.plan`. The usual timer task plays it when the pause ends.
"""

from datetime import timedelta
from random import Random
from typing import Final
from uuid import UUID

import msgspec

from dobon_project.core import timestamps
from dobon_project.core.db import prepared
from games.bots.fallback import hard_move_or_none
from games.models import Game
from games.rules.match.clock import awaits_plan, prompt_due_at
from games.selectors.positions import load_position

MAX_TURNS_PER_SWEEP: Final = 100
# A turn with less time left is skipped, as its move would come too late. A busy worker that
# computed such moves anyway would be late for every game.
MIN_TIME_LEFT: Final = timedelta(milliseconds=150)

# In these statements, $1 is the time.
TURN_IS_UNCLAIMED: Final = "(SELECT max(plan_by) FROM games_game) > $1"

# One statement, so that a worker which freezes leaves no game locked.
_CLAIM: Final = """
    WITH turns AS (
        SELECT id, plan_by, snapshot->'prompt_id' AS prompt FROM games_game WHERE plan_by > $1
        ORDER BY plan_by LIMIT $2 FOR NO KEY UPDATE SKIP LOCKED
    ), claimed AS (
        UPDATE games_game SET plan_by = NULL WHERE id = ANY(ARRAY(SELECT id FROM turns))
    )
    SELECT id, prompt FROM turns ORDER BY plan_by
"""


def claim_bot_turns() -> list[tuple[UUID, int]]:
    """Return (game id, prompt id) for bot turns that need a move computed, each only once."""
    return prepared.run(_CLAIM, timestamps.now(), MAX_TURNS_PER_SWEEP)


def compute_bot_move(game_id: UUID, prompt: int) -> None:
    """Compute the bot's move for `prompt`, and store it in `Game.plan`.

    A late or repeated call is harmless: the move is stored only if that prompt is still open and
    has no plan yet.
    """
    awaiting_plan = Game.objects.filter(id=game_id, snapshot__prompt_id=prompt, plan__isnull=True)
    game = awaiting_plan.first()
    if not (game and awaits_plan(game.match)):
        return
    due_at = prompt_due_at(game.match)
    if not due_at or due_at - timestamps.now() < MIN_TIME_LEFT:
        return
    if move := hard_move_or_none(load_position(game, game.match.waiting_on[0]), Random()):
        awaiting_plan.update(plan=msgspec.to_builtins(move))
