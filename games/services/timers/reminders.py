"""The `deadline_near` notification, which warns a correspondence player that time is short."""

from typing import Final

from django.db import transaction

from accounts.services.notifications.notify import notify
from dobon_project.core import timestamps
from games.broken_games import without_broken
from games.models import Game
from games.selectors.turns import players_waited_on

_BATCH_SIZE: Final = 200


def send_due_reminders() -> None:
    """Notify the players waited on in games whose `remind_at` has passed, once per deadline."""
    due = Game.objects.filter(remind_at__lte=timestamps.now())
    for game_id in due.order_by("remind_at").values_list("id", flat=True)[:_BATCH_SIZE]:
        with transaction.atomic():
            game = due.select_for_update(no_key=True, skip_locked=True).filter(id=game_id).first()
            if game is None:  # the game has changed, or another transaction has locked it
                continue
            due.filter(id=game_id).update(remind_at=None)
            now = timestamps.now()
            if game.deadline and game.deadline > now and without_broken([game]):
                waited_on = players_waited_on(game.match)
                notify([(account, "deadline_near") for account in waited_on], game=game_id, at=now)
