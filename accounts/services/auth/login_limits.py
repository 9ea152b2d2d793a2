"""The limits on an attempt to log in, which the API and the admin share."""

from django.http import HttpRequest
from rest_framework.request import Request

from accounts import email_addresses, rate_limits, usernames
from dobon_project.core.api.rate_limiting.addresses import limited_address

from .accounts import find_account_for_login
from .login import is_email_address


def consume_login_limits(request: HttpRequest | Request, login_name: str) -> None:
    """Charge for a guess at this account and for its hash, or raise a 429."""
    target, cost = _bucket(login_name)
    if (address := limited_address(request)) is not None:
        if charge := rate_limits.LOGIN.charge(f"{address} {target}", cost):
            charge.apply(request)
        rate_limits.PASSWORD_HASH.consume_for(request)
    # This makes guessing from many IP addresses slow too.
    rate_limits.LOGIN_TO_ONE_ACCOUNT.consume(target, cost)


def _bucket(login_name: str) -> tuple[str, int]:
    """Return whose bucket a guess is charged to, and its cost."""
    if is_email_address(login_name):
        # Sharing the account's bucket would show whose address this is. A guess costs double, so
        # that this second bucket adds only half as many again.
        return email_addresses.folded(login_name), 2
    # An account has one bucket, whether it is named by its username or by its id.
    account = find_account_for_login(login_name)
    return str(account.id) if account else usernames.folded(login_name), 1
