"""Invitations and rematches."""

from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller
from accounts.models import Account
from accounts.services.auth.accounts import player_or_none
from dobon_project.core.api.endpoint import operation
from dobon_project.core.api.fields import StrictCharField, StrictSerializer
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.api.problems import FieldError, invalid
from dobon_project.core.timestamps import Timestamp, timestamp
from games import problems, rate_limits
from games.models import Invitation
from games.problems import CANNOT_JOIN, NOT_SEATED
from games.rules.projection.types import GameView, Player
from games.selectors.games import game_view, game_views
from games.services.lobby.invitations import decline_invitation, invite, open_invitations
from games.services.lobby.rematch import request_rematch

from .base import GameEndpoint


class InvitationInput(StrictSerializer):
    username = StrictCharField(help_text="A username, or an account's id.")


class InvitationView(Struct):
    game: GameView
    player: Player
    invited_by: Player
    at: Timestamp


class InvitationPage(Page[InvitationView]):
    pass


class InvitationCreateApi(GameEndpoint):
    @operation(
        "invite",
        InvitationView,
        "play",
        status=201,
        body=InvitationInput,
        problems=[NOT_SEATED, problems.ALREADY_SEATED, *problems.NO_FREE_SEAT],
    )
    def post(self, request: Request, game_id: UUID) -> InvitationView:
        """Invites a player, who is notified and may join or decline."""
        host, invitee = caller(request), player_or_none(self.body["username"])
        if invitee is None:
            raise invalid(FieldError("username", "not_found", _("There is no such player.")))
        rate_limits.INVITATION.consume_for(request)
        invitation = invite(game_id=game_id, host=host, invitee=invitee)
        return _invitation_view(invitation, game_view(invitation.game, host))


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
        """Declines the invitation. The caller can then no longer see the game if it is private."""
        decline_invitation(game_id=game_id, account=caller(request))


class RematchApi(GameEndpoint):
    @operation(
        "ask_for_rematch",
        GameView,
        "play",
        status=201,
        problems=[NOT_SEATED, problems.GAME_NOT_OVER, *problems.NO_FREE_SEAT, *CANNOT_JOIN],
    )
    def post(self, request: Request, game_id: UUID) -> GameView:
        """Seats the caller in a new, unranked game with the same settings.

        The first request creates that game and invites the other players. Everyone who asks later
        gets the same game.
        """
        account = caller(request)
        rate_limits.INVITATION.consume_for(request)
        return game_view(request_rematch(game_id=game_id, account=account), account)


def _invitation_view(invitation: Invitation, game: GameView) -> InvitationView:
    invitee, host = _player(invitation.account), _player(invitation.invited_by)
    return InvitationView(game, invitee, host, timestamp(invitation.at))


def _player(account: Account) -> Player:
    return Player(account.id, account.username, account.bot)
