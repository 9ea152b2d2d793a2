from uuid import UUID

from django.db import transaction

from accounts.services.locks import lock_accounts
from dobon_project.core.realtime.publish import publish

from .tokens import token_topic


@transaction.atomic
def set_suspended(*, account_id: UUID, suspended: bool) -> bool:
    """Its tokens are kept, though refused, as a guest has no other way back. False if deleted."""
    (account,) = lock_accounts([account_id])
    if account.deleted_at:
        return False
    account.is_active = not suspended
    account.save()
    account.standings.update(listed=account.is_active)
    publish(*map(token_topic, account.tokens.values_list("id", flat=True)))
    return True
