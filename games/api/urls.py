from django.urls import path

from . import lobby, me, own_data, play, queue, rulesets, seating, streams, vacation, watching

urlpatterns = [
    path("rulesets", rulesets.RulesetList.as_view()),
    path("games", seating.Games.as_view()),
    path("games/<id:game_id>", watching.OneGame.as_view()),
    path("games/<id:game_id>/join", seating.Join.as_view()),
    path("games/<id:game_id>/leave", seating.Leave.as_view()),
    path("games/<id:game_id>/moves", play.Moves.as_view()),
    path("games/<id:game_id>/orders", play.StandingOrders.as_view()),
    path("games/<id:game_id>/events", watching.Events.as_view()),
    path("games/<id:game_id>/rounds", watching.Rounds.as_view()),
    path("games/<id:game_id>/export", watching.Record.as_view()),
    path("games/<id:game_id>/stream", streams.GameStream.as_view()),
    path("games/<id:game_id>/invitations", lobby.Invitations.as_view()),
    path("games/<id:game_id>/bots", lobby.Bots.as_view()),
    path("games/<id:game_id>/rematch", lobby.Rematch.as_view()),
    path("queue", queue.Queue.as_view()),
    path("me/invitations", lobby.MyInvitations.as_view()),
    path("me/invitations/<id:game_id>", lobby.MyInvitation.as_view()),
    path("me/vacation", vacation.MyVacation.as_view()),
    path("me/export", own_data.MyData.as_view()),
    path("me/stream", streams.AccountStream.as_view()),
    path("me", me.Me.as_view()),
    path("me/games", me.MyGames.as_view()),
]
