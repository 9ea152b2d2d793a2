"""Suspending and reinstating accounts."""

from uuid import UUID

from django.db import transaction

from accounts.services.locks import lock_accounts

from .tokens import recheck_streams


@transaction.atomic
def set_suspended(*, account_id: UUID, suspended: bool) -> bool:
    """Suspend or reinstate an account. Return False, and do nothing, if it has been deleted.

    A suspended account's tokens are refused but kept, as a guest has no other way to log back in.
    """
    (account,) = lock_accounts([account_id])
    if account.deleted_at:
        return False
    account.is_active = not suspended
    account.save()
    account.standings.update(listed=account.is_active)
    recheck_streams(account)
    return True
