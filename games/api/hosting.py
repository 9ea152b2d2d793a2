"""The waiting room, and what its host can do."""

from typing import Final, Literal, get_args
from uuid import UUID

from django.db.models import Case, When
from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller, caller_if_any
from accounts.models import Account
from dobon_project.core.api.compression import Secret
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import CaseInsensitiveChoiceField, StrictSerializer
from dobon_project.core.timestamps import Timestamp, timestamp
from games import problems
from games.models import Game
from games.rules.match.seats import BotLevel
from games.rules.projection.types import GameView, Player
from games.selectors.games import game_view, player_of
from games.selectors.lobby.players import find_player
from games.selectors.lobby.powers import Powers, powers_of
from games.services.lobby.hosting import add_bot, cancel_table, remove_bot, remove_player
from games.services.lobby.links import invite_code_of
from games.services.store.current import current_game

from .base import GameEndpoint

MAX_ROOM_INVITATIONS: Final = 100

_NOT_HOST: Final = [problems.NOT_SEATED, problems.NOT_CREATOR]


class BotInput(StrictSerializer):
    level = CaseInsensitiveChoiceField(get_args(BotLevel), default="normal")


class RoomInvitation(Struct):
    player: Player
    invited_by: Player
    status: Literal["pending", "declined"]
    holds_seat: bool
    at: Timestamp


class Room(Struct):
    """A waiting room. Players and hosts get up to 100 `invitations`, and the `invite_code` of a
    private table. Anyone else gets only their own invitation. `stays_open` says that the table
    outlasts its last player, and `cancelled` that its host abandoned it."""

    invitations: list[RoomInvitation]
    invite_code: Secret | None
    may: Powers
    stays_open: bool
    cancelled: bool


class RoomApi(GameEndpoint):
    @operation("get_room", Room, "read", public=True)
    def get(self, request: Request, game_id: UUID) -> Room:
        """Who is invited to the table, the code that admits to it, and what the caller may do."""
        account = caller_if_any(request)
        game = current_game(game_id, account)
        powers = powers_of(account, game) if account else Powers()
        is_waiting = game.status == "waiting"
        return Room(
            invitations=_invitations(game, account, powers) if is_waiting else [],
            invite_code=invite_code_of(game) if powers.invite else None,
            may=powers if is_waiting else Powers(),
            stays_open=game.organiser_id is not None,
            cancelled=game.status == "abandoned" and _was_cancelled(game),
        )


class AddBotApi(GameEndpoint):
    @operation(
        "add_bot",
        GameView,
        "play",
        body=BotInput,
        idempotency="own",
        problems=[*_NOT_HOST, *problems.NO_FREE_SEAT],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Seats a bot in the last free seat.

        Only the host may do so. Once the host has left, any seated player may.
        """
        account, idempotency = caller(request), self.idempotent_on_path(request)
        game = add_bot(game_id=game_id, account=account, idempotency=idempotency, **self.body)
        return game_view(game, account)


class RemoveBotApi(GameEndpoint):
    @operation("remove_bot", GameView, "play", problems=[*_NOT_HOST, *problems.NOT_WAITING])
    def delete(self, request: Request, game_id: UUID, seat: int) -> GameView:
        """Frees a bot's seat before the start. Whoever may add a bot may do so."""
        account = caller(request)
        return game_view(remove_bot(game_id=game_id, account=account, seat=seat), account)


class RemovePlayerApi(GameEndpoint):
    @operation("remove_player", GameView, "play", problems=[*_NOT_HOST, *problems.NOT_WAITING])
    def delete(self, request: Request, game_id: UUID, username: str) -> GameView:
        """Frees a player's seat before the start. Only the host can then invite them back."""
        account = caller(request)
        game = remove_player(
            game_id=game_id, account=account, player=find_player(username, account)
        )
        return game_view(game, account)


class CancelApi(GameEndpoint):
    @operation(
        "cancel_game",
        GameView,
        "play",
        idempotency="own",
        problems=[*_NOT_HOST, *problems.NOT_WAITING],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Abandons a table before the start. Only the host may do so."""
        account, idempotency = caller(request), self.idempotent_on_path(request)
        game = cancel_table(game_id=game_id, account=account, idempotency=idempotency)
        return game_view(game, account)


def _was_cancelled(game: Game) -> bool:
    return game.moves.filter(number=game.log_length, by="player", action__type="abandon").exists()


def _invitations(game: Game, viewer: Account | None, powers: Powers) -> list[RoomInvitation]:
    rows = game.invitations.filter(accepted=False).exclude(closed="removed")
    if not powers.invite:
        rows = rows.filter(account=viewer)
    held_first = Case(When(account__in=game.held_for, then=0), default=1)
    rows = rows.select_related("account", "invited_by").order_by(held_first, "-at", "-id")
    return [
        RoomInvitation(
            player=player_of(row.account),
            invited_by=player_of(row.invited_by),
            status="declined" if row.closed else "pending",
            holds_seat=row.account_id in game.held_for,
            at=timestamp(row.at),
        )
        for row in rows[:MAX_ROOM_INVITATIONS]
    ]
