"""Invitations and rematches."""

from uuid import UUID

from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import StrictBooleanField, StrictSerializer
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.timestamps import Timestamp, timestamp
from games import problems, rate_limits
from games.models import Invitation
from games.problems import CANNOT_JOIN, KEPT_OUT, NOT_SEATED
from games.rules.match.state import Status
from games.rules.projection.types import GameView, Player
from games.selectors.games import game_view, game_views, player_of
from games.selectors.lobby.players import find_player, require_player
from games.services.lobby.invitations import (
    decline_invitation,
    invite,
    open_invitations,
    withdraw_invitation,
)
from games.services.lobby.rematch import find_rematch, request_rematch

from .base import GameEndpoint
from .serializers.text_fields import PlayerField


class InvitationInput(StrictSerializer):
    username = PlayerField()
    hold_seat = StrictBooleanField(
        required=False, help_text="Whether to keep a seat until the player answers."
    )


class InvitationView(Struct):
    game: GameView
    player: Player
    invited_by: Player
    at: Timestamp
    holds_seat: bool


class Rematch(Struct):
    """`game` is null until a rematch is asked for. `asked_by` is the players who sit in it."""

    game: UUID | None
    status: Status | None
    asked_by: list[Player]


class InvitationPage(Page[InvitationView]):
    pass


class InvitationCreateApi(GameEndpoint):
    @operation(
        "invite",
        InvitationView,
        "play",
        status=201,
        body=InvitationInput,
        idempotency="own",
        problems=[
            NOT_SEATED,
            problems.NOT_CREATOR,
            problems.CANNOT_INVITE,
            problems.NOT_A_MEMBER,
            problems.ALREADY_SEATED,
            problems.INVITATION_DECLINED,
            problems.BLOCKED_PLAYER,
            *problems.NO_FREE_SEAT,
        ],
    )
    def post(self, request: Request, game_id: UUID) -> InvitationView:
        """Invites a player, who is notified and may join or decline."""
        inviter = caller(request)
        invitee = require_player(self.body["username"], inviter)
        rate_limits.INVITATION.consume_for(request)
        invitation = invite(
            game_id=game_id,
            inviter=inviter,
            invitee=invitee,
            hold_seat=self.body.get("hold_seat"),
            idempotency=self.idempotent_on_path(request),
        )
        return _invitation_view(invitation, game_view(invitation.game, inviter))


class InvitationWithdrawApi(GameEndpoint):
    @operation(
        "withdraw_invitation", None, "play", status=204, problems=[NOT_SEATED, problems.NOT_CREATOR]
    )
    def delete(self, request: Request, game_id: UUID, username: str) -> None:
        """Withdraws an unanswered invitation, and frees any seat that it held."""
        account = caller(request)
        withdraw_invitation(
            game_id=game_id, account=account, invitee=find_player(username, account)
        )


class InvitationListApi(GameEndpoint):
    @operation("list_invitations", InvitationPage, "read", query=PageQuery)
    def get(self, request: Request) -> InvitationPage:
        """The caller's unanswered invitations to games that have not begun, newest first."""
        account = caller(request)
        unanswered = open_invitations(account).select_related("game", "account", "invited_by")
        page, next_page = paginate(request, self.query, unanswered, ["-id"])
        by_game = {invitation.game_id: invitation for invitation in page}
        games = game_views([invitation.game for invitation in page], account)
        return InvitationPage([_invitation_view(by_game[g.id], g) for g in games], next_page)


class InvitationDeclineApi(GameEndpoint):
    @operation("decline_invitation", None, "play", status=204)
    def delete(self, request: Request, game_id: UUID) -> None:
        """Declines, and tells the inviter. The caller can then no longer see a private game."""
        decline_invitation(game_id=game_id, account=caller(request))


class RematchApi(GameEndpoint):
    @operation("get_rematch", Rematch, "read", problems=[NOT_SEATED, problems.GAME_NOT_OVER])
    def get(self, request: Request, game_id: UUID) -> Rematch:
        """Whether a rematch of the caller's game has been asked for, and by whom."""
        rematch = find_rematch(game_id=game_id, account=caller(request))
        if rematch is None:
            return Rematch(None, None, [])
        seats = rematch.seats.filter(account__seats__game=game_id).select_related("account")
        asked_by = [player_of(seat.account) for seat in seats.order_by("number") if seat.account]
        return Rematch(rematch.id, rematch.match.status, asked_by)

    @operation(
        "ask_for_rematch",
        GameView,
        "play",
        status=201,
        idempotency="own",
        problems=[
            NOT_SEATED,
            problems.GAME_NOT_OVER,
            *problems.NO_FREE_SEAT,
            *CANNOT_JOIN,
            *KEPT_OUT,
        ],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Seats the caller in a new, unranked game with the same settings.

        The first request creates that game and invites the other players. Everyone who asks later
        gets the same game.
        """
        account, idempotency = caller(request), self.idempotent_on_path(request)
        rate_limits.INVITATION.consume_for(request)
        rematch = request_rematch(game_id=game_id, account=account, idempotency=idempotency)
        return game_view(rematch, account)


def _invitation_view(invitation: Invitation, game: GameView) -> InvitationView:
    return InvitationView(
        game=game,
        player=player_of(invitation.account),
        invited_by=player_of(invitation.invited_by),
        at=timestamp(invitation.at),
        holds_seat=invitation.account_id in invitation.game.held_for,
    )
