"""Getting a token, and giving it up."""

from rest_framework.request import Request

from accounts.models import Account
from accounts.problems import BAD_CREDENTIALS, USERNAME_TAKEN
from accounts.services.accounts import check_credentials, create_guest, sign_up
from accounts.services.tokens import issue_token
from dobon_project.api.endpoint import Endpoint, operation

from .authentication import token_of
from .inputs import LoginInput, SignUpInput
from .replies import Session, own_account


class Accounts(Endpoint):
    tag = "accounts"

    @operation(
        "sign_up", Session, status=201, body=SignUpInput, public=True, problems=[USERNAME_TAKEN]
    )
    def post(self, request: Request) -> Session:
        """Creates an account and logs it in."""
        return _session(sign_up(**self.body))


class Guests(Endpoint):
    tag = "accounts"

    @operation("create_guest", Session, status=201, public=True)
    def post(self, request: Request) -> Session:
        """Creates an account with a generated name and no password."""
        return _session(create_guest())


class Login(Endpoint):
    tag = "accounts"

    @operation("log_in", Session, body=LoginInput, public=True, problems=[BAD_CREDENTIALS])
    def post(self, request: Request) -> Session:
        """Gives a new token. Earlier ones keep working."""
        return _session(check_credentials(**self.body))


class Logout(Endpoint):
    tag = "accounts"

    @operation("log_out", None, status=204)
    def post(self, request: Request) -> None:
        """Revokes the token that the request carries."""
        token_of(request).delete()


def _session(account: Account) -> Session:
    return Session(own_account(account), issue_token(account=account))
