"""Which players a game is waiting on, and which games are waiting on a player."""

from typing import NamedTuple
from uuid import UUID

from accounts.services.notifications.payload import NotificationView
from dobon_project.core.timestamps import timestamp
from games import models
from games.broken_games import skip_broken_game
from games.rules.match.state import Match


class LiveTurn(NamedTuple):
    your_move: NotificationView  # it is never stored, so it has no id
    follows_own_draw: bool


def live_turn_notifications(account_id: UUID) -> dict[tuple[UUID, int], LiveTurn]:
    """The turn of each live game that is waiting on the account now, by (game id, prompt id)."""
    seats = models.Seat.objects.awaiting_move().filter(account=account_id, game__pace="live")
    turns = {}
    for seat in seats.select_related("game"):
        with skip_broken_game(seat.game_id):
            match = seat.game.match
            # Bots answer the prompts of a closing match.
            if match.opened_at and not match.closing and account_id in players_waited_on(match):
                view = NotificationView(None, timestamp(match.opened_at), "your_move", seat.game_id)
                turns[seat.game_id, match.prompt_id] = LiveTurn(view, match.prompt_kind == "drawn")
    return turns


def players_waited_on(match: Match) -> list[UUID]:
    """The ids of the accounts that the open prompt waits on, except those that a bot plays for."""
    seats = map(match.seat, match.waiting_on)
    return [seat.account for seat in seats if seat.account and not seat.played_by_bot]
