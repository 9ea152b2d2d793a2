"""Tokens that this process has seen, so that a move need not read its token first."""

from dataclasses import dataclass
from typing import Final

from accounts.models import Token
from accounts.services.sql import TOKEN_IS_STILL_VALID
from dobon_project.core.api.problems import Problem
from dobon_project.core.db.statement import Statement
from dobon_project.core.recent import RecentValues

from .tokens import check_token, find_token, token_digest

_cache: Final = RecentValues[str, Token](5000)


def cached_token(secret: str) -> Token | None:
    """Return the token with this secret. It may have been revoked since: see `TokenIsValid`.

    Only what never changes can be relied on: the token's scopes, and its account's id.
    """
    digest = token_digest(secret)
    token = _cache.get(digest) or find_token(secret)
    if token and token.account.is_active:  # a suspension may be lifted, so it is not cached
        _cache.put(digest, token)
    return token


@dataclass(frozen=True)
class TokenIsValid:
    """The precondition that a token is not revoked or expired, and its account not suspended."""

    token: Token

    def add_to(self, statement: Statement) -> None:
        statement.require(TOKEN_IS_STILL_VALID, token=self.token.id)

    def check(self) -> None:
        try:
            check_token(self.token.id)
        except Problem:
            _cache.discard(self.token.digest)
            raise
