from django.urls import path

from . import me, play, rulesets, seating, streams, watching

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
    path("me/stream", streams.AccountStream.as_view()),
    path("me", me.Me.as_view()),
    path("me/games", me.MyGames.as_view()),
]
