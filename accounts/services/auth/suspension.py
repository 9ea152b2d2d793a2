"""Suspending and reinstating accounts."""

from uuid import UUID

from django.db import transaction

from accounts.services.locks import lock_accounts
from dobon_project.core.realtime.publish import publish

from .tokens import token_topic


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
    publish(*map(token_topic, account.tokens.values_list("id", flat=True)))
    return True
