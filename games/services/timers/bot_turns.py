"""A `hard` bot thinks during its pause, outside the game's lock, and leaves its move as a plan."""

from datetime import timedelta
from random import Random
from typing import Final
from uuid import UUID

import msgspec
from django.db import transaction

from dobon_project.core import timestamps
from games.bots.fallback import try_hard
from games.models import Game
from games.rules.match.clock import awaits_plan, prompt_due_at
from games.selectors.positions import position_in

MAX_THOUGHTS: Final = 100
# With less left it would be late. A busy worker that tried anyway would be late for every game.
TIME_TO_THINK: Final = timedelta(milliseconds=150)


@transaction.atomic
def take_thoughts() -> list[tuple[UUID, int]]:
    """Each game and prompt that needs a plan. None is given out twice."""
    wanting = (
        Game.objects.filter(plan_by__gt=timestamps.now())
        .select_for_update(no_key=True, skip_locked=True)
        .order_by("plan_by")
    )
    thoughts = list(wanting.values_list("id", "snapshot__prompt_id")[:MAX_THOUGHTS])
    Game.objects.filter(id__in=[id for id, _ in thoughts]).update(plan_by=None)
    return thoughts


def think(game_id: UUID, prompt: int) -> None:
    """Harmless when late or repeated: a plan is kept only while its prompt is open."""
    at_prompt = Game.objects.filter(id=game_id, snapshot__prompt_id=prompt, plan__isnull=True)
    game = at_prompt.first()
    if not (game and awaits_plan(game.match)):
        return
    due_at = prompt_due_at(game.match)
    if not due_at or due_at - timestamps.now() < TIME_TO_THINK:
        return
    if move := try_hard(position_in(game, game.match.waiting_on[0]), Random()):
        at_prompt.update(plan=msgspec.to_builtins(move))
