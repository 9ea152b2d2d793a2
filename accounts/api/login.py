"""Endpoints for sign-up, guests, login, logout and password reset."""

from contextlib import suppress
from typing import Any

from django.contrib.auth.hashers import make_password
from django.http import HttpResponse
from rest_framework.request import Request

from accounts import email_addresses, rate_limits
from accounts.models import Account
from accounts.problems import BAD_CREDENTIALS, USERNAME_TAKEN
from accounts.services.auth.accounts import create_guest, sign_up
from accounts.services.auth.login import accept_login, check_login
from accounts.services.auth.login_limits import consume_login_limits
from accounts.services.auth.password_reset import check_reset_code, request_reset, reset_password
from accounts.services.auth.revocation import log_out
from accounts.services.auth.tokens import issue_token
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.idempotency import KeyedRequest
from dobon_project.core.api.problems import INVALID_TOKEN, Problem
from dobon_project.core.db.statement import Conflict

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
        idempotency="last_step",
        problems=[USERNAME_TAKEN],
    )
    def post(self, request: Request) -> HttpResponse:
        """Creates an account and logs it in."""
        rate_limits.PASSWORD_HASH.consume_for(request)
        hashed = make_password(self.body.pop("password"))
        return self.once(lambda: _session(sign_up(hashed_password=hashed, **self.body)))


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
        idempotency="last_step",
        problems=[BAD_CREDENTIALS],
    )
    def post(self, request: Request) -> HttpResponse:
        """Issues a new token. The account's earlier tokens keep working."""
        consume_login_limits(request, self.body["username"])
        while True:
            with suppress(Conflict):
                return self._log_in()

    def _log_in(self) -> HttpResponse:
        checked = check_login(**self.body)
        return self.once(lambda: _session(accept_login(checked)))


class LogoutApi(Endpoint):
    tag = "accounts"

    @operation("log_out", None, None, status=204)
    def post(self, request: Request) -> None:
        """Revokes the token that the request carries. An app's refresh token ends with it."""
        log_out(token_of(request))

    def key_credential(self, request: Request) -> str:
        return str(request.META["HTTP_AUTHORIZATION"].split()[-1])

    def handle_exception(self, exc: Exception) -> Any:
        """A repeat carries the token that the first request revoked, and still gets its reply."""
        if isinstance(exc, Problem) and exc.type == INVALID_TOKEN:
            with suppress(Problem):
                keyed = KeyedRequest.of(self.request, {}, self.key_credential(self.request))
                if keyed and (first := keyed.first_reply()):
                    return first
        return super().handle_exception(exc)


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
        idempotency="last_step",
    )
    def post(self, request: Request) -> HttpResponse:
        """Sets a new password with a mailed code, revokes every token, and logs in."""
        code = self.body["code"]
        check_reset_code(code)
        hashed = make_password(self.body["password"])
        # The token is issued under the account's lock, so a later reset or deletion revokes it too.
        return self.once(lambda: _session(reset_password(code=code, hashed_password=hashed)))


def _session(account: Account) -> Session:
    """Issue a token for the account, and return the two together."""
    _token, secret = issue_token(account=account)
    return Session(own_account(account), secret)
