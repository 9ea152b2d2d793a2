from django.urls import path

from . import profiles, sessions

urlpatterns = [
    path("accounts", sessions.Accounts.as_view()),
    path("guests", sessions.Guests.as_view()),
    path("login", sessions.Login.as_view()),
    path("logout", sessions.Logout.as_view()),
    path("me/scores", profiles.Ledger.as_view()),
    path("players/<str:username>", profiles.Players.as_view()),
]
