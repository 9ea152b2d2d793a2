"""The API errors of the accounts app."""

from django.utils.translation import gettext_lazy as _

from dobon_project.core.api.problems import FieldError, Problem, ProblemType, invalid

BAD_CREDENTIALS = ProblemType(401, "bad_credentials", _("The username or the password is wrong."))
NO_SUCH_PLAYER = ProblemType(404, "not_found", _("There is no such player."))
USERNAME_TAKEN = ProblemType(409, "username_taken", _("That username is taken."))
NO_SUCH_TOKEN = ProblemType(404, "not_found", _("You have no such token."))
NO_SUCH_DEVICE = ProblemType(404, "not_found", _("You have no such device."))
NO_SUCH_WEBHOOK = ProblemType(404, "not_found", _("You have no such webhook."))
NO_SUCH_APP = ProblemType(404, "not_found", _("You have no such app."))
NOT_CONNECTED = ProblemType(404, "not_found", _("That app is not connected to your account."))
NO_SUCH_PROVIDER = ProblemType(404, "not_found", _("This server has no such sign-in provider."))
NO_SUCH_IDENTITY = ProblemType(404, "not_found", _("You do not sign in with that provider."))
BAD_AUTHORIZATION_REQUEST = ProblemType(
    400,
    "bad_authorization_request",
    _("The app’s request is not valid."),
    (("error", str), ("redirect_to", str | None)),
)
# This is not a 401, which tells a client to discard its token. A guest has no other way back.
SIGN_IN_FAILED = ProblemType(400, "sign_in_failed", _("The sign-in was not accepted."))
PROVIDER_UNAVAILABLE = ProblemType(
    502, "provider_unavailable", _("The sign-in provider is not answering. Try again shortly.")
)
IDENTITY_IN_USE = ProblemType(
    409, "identity_in_use", _("That user of the provider signs in to another account.")
)
PROVIDER_LINKED = ProblemType(
    409, "provider_linked", _("You sign in as another user of that provider. Unlink that first.")
)
LAST_LOGIN_METHOD = ProblemType(
    409, "last_login_method", _("You could not log in again. Set a password first.")
)
TOO_MANY_APPS = ProblemType(409, "too_many_apps", _("You have too many apps. Delete one first."))
TOO_MANY_CONNECTED_APPS = ProblemType(
    409, "too_many_connected_apps", _("You have connected too many apps. Disconnect one first.")
)
TOO_MANY_TOKENS = ProblemType(
    409, "too_many_tokens", _("You have too many tokens. Revoke one first.")
)
TOO_MANY_DEVICES = ProblemType(
    409, "too_many_devices", _("You have too many devices. Delete one first.")
)
TOO_MANY_WEBHOOKS = ProblemType(
    409, "too_many_webhooks", _("You have too many webhooks. Delete one first.")
)


def bad_code() -> Problem:
    """The error for a password-reset or verification code that is not valid."""
    return invalid(FieldError("code", "invalid", str(_("This code is wrong, used or expired."))))
