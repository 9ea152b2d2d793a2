"""Accounts are locked after any game, and in id order, so that nothing can deadlock."""

from collections.abc import Iterable
from uuid import UUID

from accounts.models import Account
from dobon_project.core.api.problems import UNAUTHENTICATED, Problem
from dobon_project.core.db import prepared

from .sql import LOCK_ACCOUNTS


def lock_accounts(ids: Iterable[UUID]) -> list[Account]:
    return [prepared.instance(Account, iter(row)) for row in prepared.run(LOCK_ACCOUNTS, list(ids))]


def lock_account(account_id: UUID) -> Account:
    """The caller's own, which may have been deleted since its token was checked."""
    (account,) = lock_accounts([account_id])
    if not account.is_active:
        raise Problem(UNAUTHENTICATED)
    return account
