"""The limits on an attempt to log in, which the API and the admin share."""

from django.http import HttpRequest
from rest_framework.request import Request

from accounts import rate_limits, usernames
from dobon_project.core.api.addresses import limited_address

from .accounts import find_account


def consume_login_limits(request: HttpRequest | Request, username: str) -> None:
    """Charge the request's address for a guess at this account and for its hash, or raise a 429."""
    address = limited_address(request)
    if address is None:
        return
    # An account has one bucket, whether it is named by its username or by its id.
    account = find_account(username)
    target = account.id if account else usernames.folded(username)
    if charge := rate_limits.LOGIN.charge(f"{address} {target}"):
        charge.apply(request)
    rate_limits.PASSWORD_HASH.consume_for(request)
