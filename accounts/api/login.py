"""Endpoints for sign-up, guests, login, logout and password reset."""

from rest_framework.request import Request

from accounts import email_addresses, rate_limits
from accounts.models import Account, Token
from accounts.problems import BAD_CREDENTIALS, USERNAME_TAKEN
from accounts.services.auth.accounts import create_guest, sign_up
from accounts.services.auth.login import log_in
from accounts.services.auth.login_limits import consume_login_limits
from accounts.services.auth.password_reset import request_reset, reset_password
from accounts.services.auth.tokens import issue_token, revoke
from dobon_project.core.api.endpoint import Endpoint, operation

from .authentication import token_of
from .serializers.requests import LoginInput, ResetInput, ResetRequestInput, SignUpInput
from .serializers.responses import Session, own_account


class SignUpApi(Endpoint):
    tag = "accounts"

    @operation(
        "sign_up",
        Session,
        None,
        rate=rate_limits.SIGN_UP,
        status=201,
        body=SignUpInput,
        public=True,
        problems=[USERNAME_TAKEN],
    )
    def post(self, request: Request) -> Session:
        """Creates an account and logs it in."""
        rate_limits.PASSWORD_HASH.consume_for(request)
        return _session(sign_up(**self.body))


class GuestApi(Endpoint):
    tag = "accounts"

    @operation("create_guest", Session, None, status=201, public=True, rate=rate_limits.GUEST)
    def post(self, request: Request) -> Session:
        """Creates an account with a generated name and no password."""
        return _session(create_guest())


class LoginApi(Endpoint):
    tag = "accounts"

    @operation(
        "log_in",
        Session,
        None,
        body=LoginInput,
        public=True,
        problems=[BAD_CREDENTIALS],
    )
    def post(self, request: Request) -> Session:
        """Issues a new token. The account's earlier tokens keep working."""
        consume_login_limits(request, self.body["username"])
        account, secret = log_in(**self.body)
        return Session(own_account(account), secret)


class LogoutApi(Endpoint):
    tag = "accounts"

    @operation("log_out", None, None, status=204)
    def post(self, request: Request) -> None:
        """Revokes the token that the request carries."""
        revoke(Token.objects.filter(id=token_of(request).id))


class PasswordResetRequestApi(Endpoint):
    tag = "accounts"

    @operation(
        "ask_for_password_reset",
        None,
        None,
        status=202,
        body=ResetRequestInput,
        public=True,
        rate=rate_limits.MAIL_PER_ADDRESS,
    )
    def post(self, request: Request) -> None:
        """Mails a reset code to the address. The reply does not say whether an account has it."""
        rate_limits.MAIL_TO_ONE_ADDRESS.consume(email_addresses.folded(self.body["email"]))
        request_reset(**self.body)


class PasswordResetConfirmApi(Endpoint):
    tag = "accounts"

    @operation(
        "reset_password",
        Session,
        None,
        body=ResetInput,
        public=True,
        rate=rate_limits.PASSWORD_HASH,
    )
    def post(self, request: Request) -> Session:
        """Sets a new password with a mailed code, revokes every token, and logs in."""
        account, secret = reset_password(**self.body)
        return Session(own_account(account), secret)


def _session(account: Account) -> Session:
    """Issue a token for the account, and return the two together."""
    _token, secret = issue_token(account=account)
    return Session(own_account(account), secret)
