"""Row locks on accounts and their tokens.

To avoid deadlocks, a transaction locks any game first, and then its accounts in id order. After
an account come an app, its grants, their tokens, and then devices and webhooks.
"""

from collections.abc import Iterable
from uuid import UUID

from accounts.models import Account, Grant, Token
from dobon_project.core.api.problems import INVALID_TOKEN, SUSPENDED, Problem
from dobon_project.core.db import prepared
from dobon_project.core.db.statement import Statement

from .sql import LOCK_ACCOUNTS, LOCKED_ACCOUNTS


def lock_accounts(ids: Iterable[UUID]) -> list[Account]:
    """Lock the accounts until the transaction ends, and return them freshly read, in id order."""
    return [prepared.instance(Account, iter(row)) for row in prepared.run(LOCK_ACCOUNTS, list(ids))]


def add_account_locks(statement: Statement, ids: Iterable[UUID]) -> None:
    """Have the statement lock the accounts, for `add_scores` and `add_notifications`."""
    statement.add(LOCKED_ACCOUNTS, accounts=list(ids))


def lock_account(account_id: UUID) -> Account:
    """Lock and return the requesting user's account.

    Raises a problem if it has been deleted or suspended since its token was checked.
    """
    (account,) = lock_accounts([account_id])
    check_active(account)
    return account


def lock_token(token: Token) -> None:
    """Make a revocation of the token wait, so that it finds what this transaction adds."""
    if token.grant_id:
        list(Grant.objects.select_for_update(no_key=True).filter(id=token.grant_id))
    if not Token.objects.select_for_update(no_key=True).filter(id=token.id):
        raise Problem(INVALID_TOKEN)


def check_active(account: Account) -> None:
    """Raise the problem that a request gets if its account is deleted or suspended."""
    if not account.is_active:
        raise Problem(INVALID_TOKEN if account.deleted_at else SUSPENDED)
