"""Logging in with a password, by username, id or verified e-mail address."""

import secrets
from functools import cache
from typing import NamedTuple

from django.contrib.auth.hashers import check_password, get_hasher, make_password
from django.utils.translation import gettext as _

from accounts.models import Account
from accounts.problems import BAD_CREDENTIALS
from accounts.services.locks import check_active, lock_accounts
from dobon_project.core.api.problems import FieldError, Problem, invalid
from dobon_project.core.db.statement import Conflict

from .accounts import find_account_for_login
from .password_reset import ACCOUNTS_PER_ADDRESS


class CheckedLogin(NamedTuple):
    account: Account
    hashed: str  # the password's hash, with today's parameters


def check_login(*, username: str, password: str) -> CheckedLogin:
    """Check the password. This is slow, so it is done before the account is locked."""
    account = _account_with_password(username, password)
    check_active(account)
    # An older hash takes more time and memory to check, and may be of the password as typed.
    is_outdated = get_hasher().must_update(account.password)
    return CheckedLogin(account, make_password(password) if is_outdated else account.password)


def accept_login(checked: CheckedLogin) -> Account:
    """Lock and return the account, or raise `Conflict` if its hash has changed since the check.

    If the password has too, a token issued now would escape the revocation that came with that.
    """
    account = checked.account
    if lock_accounts([account.id])[0].password != account.password:
        raise Conflict
    if checked.hashed != account.password:
        Account.objects.filter(id=account.id).update(password=checked.hashed)
    return account


def is_email_address(login_name: str) -> bool:
    return "@" in login_name or "＠" in login_name


def _accounts_named(login_name: str) -> list[Account]:
    """Return the accounts that a login may mean. Several can have verified one e-mail address."""
    if not is_email_address(login_name):
        account = find_account_for_login(login_name)
        return [account] if account else []
    accounts = Account.objects.with_email(login_name).filter(email_verified=True, guest=False)
    return list(accounts.order_by("created_at")[:ACCOUNTS_PER_ADDRESS])


def _account_with_password(login_name: str, password: str) -> Account:
    accounts = _accounts_named(login_name)
    if not accounts:
        # This takes as long as a real check, so that a quick refusal does not mean "unknown".
        check_password(password, _unknown_hash())
    matching = [account for account in accounts if check_password(password, account.password)]
    if not matching:
        by_address = _("The address or the password is wrong, or the address is not verified.")
        raise Problem(BAD_CREDENTIALS, by_address if is_email_address(login_name) else "")
    if len(matching) > 1:
        detail = _("Several accounts have this address and password. Log in as one of: %s")
        names = ", ".join(account.username for account in matching)
        raise invalid(FieldError("username", "ambiguous", detail % names))
    return matching[0]


@cache
def _unknown_hash() -> str:
    return make_password(secrets.token_hex())
