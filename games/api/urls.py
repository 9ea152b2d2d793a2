"""The games app's routes."""

from django.urls import path

from . import (
    account_export,
    games,
    history,
    hosting,
    invitations,
    moves,
    queue,
    reports,
    reviews,
    rulesets,
    seats,
    streams,
)
from .clubs import clubs, members, seasons, standings
from .me.account import MeApi
from .me.blocks import BlockApi, BlockListApi
from .me.games import MyGameListApi
from .me.orders import DefaultOrdersApi
from .me.vacation import VacationApi

urlpatterns = [
    path("games/<id:game_id>/moves", moves.MoveApi.as_view()),  # first, as it is the commonest
    path("rulesets", rulesets.RulesetListApi.as_view()),
    path("games", games.GameListApi.as_view()),
    path("games/<id:game_id>", games.GameDetailApi.as_view()),
    path("games/<id:game_id>/join", seats.GameJoinApi.as_view()),
    path("games/<id:game_id>/leave", seats.GameLeaveApi.as_view()),
    path("games/<id:game_id>/orders", moves.OrdersApi.as_view()),
    path("games/<id:game_id>/hint", moves.HintApi.as_view()),
    path("games/<id:game_id>/events", history.EventListApi.as_view()),
    path("games/<id:game_id>/rounds", history.RoundListApi.as_view()),
    path("games/<id:game_id>/export", history.GameExportApi.as_view()),
    path("games/<id:game_id>/review", reviews.ReviewApi.as_view()),
    path("games/<id:game_id>/stream", streams.GameStreamApi.as_view()),
    path("games/<id:game_id>/invitations", invitations.InvitationCreateApi.as_view()),
    path(
        "games/<id:game_id>/invitations/<str:username>", invitations.InvitationWithdrawApi.as_view()
    ),
    path("games/<id:game_id>/room", hosting.RoomApi.as_view()),
    path("games/<id:game_id>/bots", hosting.AddBotApi.as_view()),
    path("games/<id:game_id>/bots/<int:seat>", hosting.RemoveBotApi.as_view()),
    path("games/<id:game_id>/players/<str:username>", hosting.RemovePlayerApi.as_view()),
    path("games/<id:game_id>/cancel", hosting.CancelApi.as_view()),
    path("games/<id:game_id>/access", seats.GameAccessApi.as_view()),
    path("games/<id:game_id>/end", seats.GameEndApi.as_view()),
    path("games/<id:game_id>/ratings", history.RatingListApi.as_view()),
    path("games/<id:game_id>/rematch", invitations.RematchApi.as_view()),
    path("queue", queue.QueueApi.as_view()),
    path("me/invitations", invitations.InvitationListApi.as_view()),
    path("me/invitations/<id:game_id>", invitations.InvitationDeclineApi.as_view()),
    path("me/orders", DefaultOrdersApi.as_view()),
    path("me/vacation", VacationApi.as_view()),
    path("me/export", account_export.AccountExportApi.as_view()),
    path("me/stream", streams.AccountStreamApi.as_view()),
    path("me", MeApi.as_view()),
    path("me/games", MyGameListApi.as_view()),
    path("me/blocks", BlockListApi.as_view()),
    path("me/blocks/<str:username>", BlockApi.as_view()),
    path("players/<str:username>/reviews", reviews.PlayerReviewListApi.as_view()),
    path("reports", reports.ReportApi.as_view()),
    path("clubs", clubs.ClubListApi.as_view()),
    path("clubs/<id:club_id>", clubs.ClubApi.as_view()),
    path("clubs/<id:club_id>/preview", clubs.ClubPreviewApi.as_view()),
    path("clubs/<id:club_id>/join", clubs.ClubJoinApi.as_view()),
    path("clubs/<id:club_id>/invite-code", clubs.InviteCodeApi.as_view()),
    path("clubs/<id:club_id>/games", clubs.ClubGameListApi.as_view()),
    path("clubs/<id:club_id>/leave", members.ClubLeaveApi.as_view()),
    path("clubs/<id:club_id>/members", members.MemberListApi.as_view()),
    path("clubs/<id:club_id>/members/<str:username>", members.MemberApi.as_view()),
    path("clubs/<id:club_id>/seasons", seasons.SeasonListApi.as_view()),
    path("clubs/<id:club_id>/seasons/<int:number>/end", seasons.SeasonEndApi.as_view()),
    path("clubs/<id:club_id>/standings", standings.ClubStandingsApi.as_view()),
    path("clubs/<id:club_id>/standings.csv", standings.ClubStandingsCsvApi.as_view()),
    path("clubs/<id:club_id>/results", standings.ClubResultListApi.as_view()),
]
