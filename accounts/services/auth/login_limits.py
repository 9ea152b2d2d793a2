"""The limits on an attempt to log in, which the API and the admin share."""

from django.http import HttpRequest
from rest_framework.request import Request

from accounts import email_addresses, rate_limits, usernames
from dobon_project.core.api.addresses import limited_address

from .login import accounts_named, is_email_address


def consume_login_limits(request: HttpRequest | Request, login_name: str) -> None:
    """Charge for a guess at the accounts that this names, and for its hash, or raise a 429."""
    ids = [str(account.id) for account in accounts_named(login_name)]
    if is_email_address(login_name):
        # The reply reports this balance, so sharing the username's would show whose address this
        # is. A guess costs double, so that one client with both cannot lock the owner out.
        target, cost = email_addresses.folded(login_name), 2
    else:
        target, cost = ids[0] if ids else usernames.folded(login_name), 1

    if (address := limited_address(request)) is not None:
        if charge := rate_limits.LOGIN.charge(f"{address} {target}", cost):
            charge.apply(request)
        rate_limits.PASSWORD_HASH.consume_for(request)
    # An account has one bucket however it is named, so that guessing from many addresses is slow.
    for account in ids or [target]:
        rate_limits.LOGIN_TO_ONE_ACCOUNT.consume(account)
