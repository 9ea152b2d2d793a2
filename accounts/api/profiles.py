"""Endpoints for the caller's own account and scores, and for other players' profiles."""

from msgspec.structs import replace
from rest_framework.request import Request

from accounts import rate_limits
from accounts.models import RoundScore
from accounts.problems import USERNAME_TAKEN
from accounts.services.auth.accounts import player_or_404, update_account
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.pagination import PageQuery, paginate

from .authentication import caller, token_of
from .serializers.requests import AccountInput
from .serializers.responses import (
    LedgerPage,
    OwnAccount,
    PublicAccount,
    ledger_row,
    own_account,
    public_account,
)


class ProfileApi(Endpoint):
    """GET and PATCH `/me`. The games app subclasses this to add DELETE, which leaves games."""

    tag = "accounts"

    @operation("get_account", OwnAccount, "read")
    def get(self, request: Request) -> OwnAccount:
        """The caller's account and its scores. An OAuth app is not told its e-mail address."""
        account = own_account(caller(request))
        return replace(account, email=None) if token_of(request).grant_id else account

    @operation(
        "update_account",
        OwnAccount,
        "account",
        body=AccountInput,
        rate=rate_limits.ACCOUNT_CHANGE,
        problems=[USERNAME_TAKEN],
    )
    def patch(self, request: Request) -> OwnAccount:
        """Changes the fields given. A new password revokes the account's other tokens."""
        if hashes := len(self.body.keys() & {"password", "current_password"}):
            rate_limits.PASSWORD_HASH.consume_for(request, cost=hashes)
        return own_account(update_account(token=token_of(request), **self.body))


class PlayerDetailApi(Endpoint):
    tag = "accounts"

    @operation("get_player", PublicAccount, "read", public=True)
    def get(self, request: Request, username: str) -> PublicAccount:
        """An account's public profile, by its username or its id."""
        return public_account(player_or_404(username))


class LedgerApi(Endpoint):
    tag = "accounts"

    @operation("list_scores", LedgerPage, "read", query=PageQuery)
    def get(self, request: Request) -> LedgerPage:
        """The caller's points in each round, newest first."""
        scores = RoundScore.objects.filter(account=caller(request))
        rows, next_page = paginate(request, self.query, scores, ["-id"])
        return LedgerPage([ledger_row(row) for row in rows], next_page)
