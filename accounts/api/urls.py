from django.urls import path

from . import email, login, notifications, profiles, standings, tokens, webhooks

urlpatterns = [
    path("accounts", login.Accounts.as_view()),
    path("guests", login.Guests.as_view()),
    path("login", login.Login.as_view()),
    path("logout", login.Logout.as_view()),
    path("password-reset", login.ResetRequests.as_view()),
    path("password-reset/confirm", login.Resets.as_view()),
    path("me/notifications", notifications.Notifications.as_view()),
    path("me/tokens", tokens.Tokens.as_view()),
    path("me/tokens/<id:token_id>", tokens.OneToken.as_view()),
    path("me/stream-tickets", tokens.Tickets.as_view()),
    path("me/webhooks", webhooks.Webhooks.as_view()),
    path("me/webhooks/<id:webhook_id>", webhooks.OneWebhook.as_view()),
    path("me/webhooks/<id:webhook_id>/test", webhooks.WebhookTest.as_view()),
    path("me/scores", profiles.Ledger.as_view()),
    path("me/email/verification", email.VerificationRequests.as_view()),
    path("me/email/verification/confirm", email.Verifications.as_view()),
    path("players/<str:username>", profiles.Players.as_view()),
    path("players/<str:username>/stats", standings.PlayerFigures.as_view()),
    path("players/<str:username>/games", standings.History.as_view()),
    path("leaderboards/<str:ruleset>", standings.Leaderboard.as_view()),
]
