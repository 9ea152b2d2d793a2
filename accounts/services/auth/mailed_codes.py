"""Mailed codes that name their account, so that they work for someone who is not logged in."""

from uuid import UUID

from django.conf import settings

from accounts.models import Account
from accounts.problems import bad_code
from dobon_project.core.api.text import normalize_text


def join_code(account: Account, secret: str) -> str:
    return f"{account.id.hex}.{secret}"


def split_code(code: str) -> tuple[Account, str]:
    """Return the active account that a code names, and the secret, which is not yet checked."""
    account_id, _dot, secret = normalize_text(code).lower().partition(".")
    try:
        return Account.objects.get(id=UUID(account_id), is_active=True), secret
    except (ValueError, Account.DoesNotExist):
        raise bad_code() from None


def code_url(page: str, code: str) -> str:
    """Return a link to the web app. The code is in the fragment, which no server's log records."""
    return f"{settings.PUBLIC_URL}/#/{page}/{code}"
