"""Which players a game is waiting on, and which games are waiting on a player."""

from typing import NamedTuple
from uuid import UUID

from msgspec import to_builtins
from msgspec.structs import replace

from accounts.models import Notification
from accounts.services.notifications.payload import NotificationView, notification_views
from games import models
from games.broken_games import skip_broken_game
from games.rules.match.clock import has_actions_left
from games.rules.match.state import Match

from .notifications import prompt_details


class LiveTurn(NamedTuple):
    your_move: NotificationView  # it is never stored, so it has no id
    follows_own_draw: bool


def live_turn_notifications(account_id: UUID) -> dict[tuple[UUID, int], LiveTurn]:
    """The turn of each live game that is waiting on the account now, by (game id, prompt id)."""
    seats = models.Seat.objects.awaiting_move().filter(account=account_id, game__pace="live")
    matches, unsaved = [], []
    for seat in seats.select_related("game"):
        with skip_broken_game(seat.game_id):
            match = seat.game.match
            # Bots or orders answer the prompt of a match that has actions left.
            if account_id in players_waited_on(match) and not has_actions_left(match):
                unsaved.append(_unsaved_your_move(account_id, seat, match))
                matches.append(match)
    return {
        (view.game, match.prompt_id): LiveTurn(view, follows_own_draw(match))
        for view, match in zip(notification_views(unsaved), matches, strict=True)
    }


def follows_own_draw(match: Match) -> bool:
    """Whether the open prompt came in the reply to a player's draw, so that they know of it."""
    return match.prompt_kind == "drawn" and not match.drew_by_order


def players_waited_on(match: Match) -> list[UUID]:
    """The ids of the accounts that the open prompt waits on, except those that a bot plays for."""
    seats = map(match.seat, match.waiting_on)
    return [seat.account for seat in seats if seat.account and not seat.played_by_bot]


def _unsaved_your_move(account_id: UUID, seat: models.Seat, match: Match) -> Notification:
    assert match.opened_at is not None
    details = replace(prompt_details(match), seat=seat.number, name=seat.game.name or None)
    return Notification(
        account_id=account_id,
        at=match.opened_at,
        type="your_move",
        game=seat.game_id,
        details=to_builtins(details),
    )
