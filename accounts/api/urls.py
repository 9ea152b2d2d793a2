"""The accounts app's routes under `/api/v1`. The games app routes `/me` itself."""

from django.urls import path

from . import devices, email, login, notifications, profiles, sign_in, standings, tokens, webhooks
from .oauth import apps, authorizations

urlpatterns = [
    path("accounts", login.SignUpApi.as_view()),
    path("guests", login.GuestApi.as_view()),
    path("login", login.LoginApi.as_view()),
    path("logout", login.LogoutApi.as_view()),
    path("password-reset", login.PasswordResetRequestApi.as_view()),
    path("password-reset/confirm", login.PasswordResetConfirmApi.as_view()),
    path("email-verification/confirm", email.EmailVerificationLinkApi.as_view()),
    path("me/notifications", notifications.NotificationListApi.as_view()),
    path("me/tokens", tokens.TokenListApi.as_view()),
    path("me/tokens/<id:token_id>", tokens.TokenDetailApi.as_view()),
    path("me/stream-tickets", tokens.StreamTicketApi.as_view()),
    path("me/webhooks", webhooks.WebhookListApi.as_view()),
    path("me/webhooks/<id:webhook_id>", webhooks.WebhookDetailApi.as_view()),
    path("me/webhooks/<id:webhook_id>/test", webhooks.WebhookTestApi.as_view()),
    path("me/devices", devices.DeviceListApi.as_view()),
    path("me/devices/<id:device_id>", devices.DeviceDetailApi.as_view()),
    path("me/scores", profiles.LedgerApi.as_view()),
    path("me/email/verification", email.EmailVerificationRequestApi.as_view()),
    path("me/email/verification/confirm", email.EmailVerificationConfirmApi.as_view()),
    path("players/<str:username>", profiles.PlayerDetailApi.as_view()),
    path("players/<str:username>/stats", standings.PlayerStatsApi.as_view()),
    path("players/<str:username>/games", standings.PlayerHistoryApi.as_view()),
    path("players/<str:username>/scores", standings.PlayerLedgerApi.as_view()),
    path("leaderboards/<str:ruleset>", standings.LeaderboardApi.as_view()),
    path("me/apps", apps.AppListApi.as_view()),
    path("me/apps/<id:client_id>", apps.AppApi.as_view()),
    path("me/apps/<id:client_id>/secret", apps.AppSecretApi.as_view()),
    path("me/apps/<id:client_id>/webhook", apps.AppWebhookApi.as_view()),
    path("me/apps/<id:client_id>/webhook/test", apps.AppWebhookTestApi.as_view()),
    path("authorizations/preview", authorizations.AuthorizationPreviewApi.as_view()),
    path("me/authorizations", authorizations.AuthorizationListApi.as_view()),
    path("me/authorizations/<str:client_id>", authorizations.AuthorizationApi.as_view()),
    path("sign-in/<str:provider>/start", sign_in.SignInStartApi.as_view()),
    path("sign-in/<str:provider>", sign_in.SignInApi.as_view()),
    path("me/identities", sign_in.IdentityListApi.as_view()),
    path("me/identities/<str:provider>", sign_in.IdentityApi.as_view()),
]
