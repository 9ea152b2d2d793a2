"""The permissions that a token can have."""

from collections.abc import Collection
from typing import Final, Literal, TypeAlias

Scope: TypeAlias = Literal["read", "play", "account", "notify"]
AppScope: TypeAlias = Literal["read", "play", "notify"]

LOGIN_SCOPES: Final = ("read", "play", "account")


def allows(scopes: Collection[str], needed: Scope) -> bool:
    """`account` covers webhooks, which are all that `notify` allows."""
    return needed in scopes or (needed == "notify" and "account" in scopes)
