"""An account's life: sign-up, login, changes and deletion."""

from uuid import UUID

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts import usernames
from accounts.models import Account, Token
from accounts.problems import BAD_CREDENTIALS, NO_SUCH_PLAYER, USERNAME_TAKEN
from dobon_project.api.problems import UNAUTHENTICATED, FieldError, Problem, invalid
from dobon_project.api.text import plain


def sign_up(*, username: str, password: str, email: str | None = None) -> Account:
    return _save(Account(username=username, password=make_password(password), email=email or ""))


def create_guest() -> Account:
    name = usernames.generated("guest")
    return _save(Account(username=name, password=make_password(None), guest=True))


def check_credentials(*, username: str, password: str) -> Account:
    account = _lookup(username)
    if account is None:
        make_password(password)  # as slow as a real check, so the delay does not name accounts
    if account is None or not account.check_password(password):
        raise Problem(BAD_CREDENTIALS)
    return account


def find_player(name_or_id: str) -> Account:
    if account := _lookup(name_or_id):
        return account
    raise Problem(NO_SUCH_PLAYER)


@transaction.atomic
def update_account(
    *,
    token: Token,
    username: str | None = None,
    password: str | None = None,
    current_password: str | None = None,
    email: str | None = None,
) -> Account:
    """A new password ends every token but the one that set it."""
    account = _lock(token.account_id)
    if password is not None:
        _allow_new_password(account, username, current_password)
        account.set_password(password)
        account.guest = False
        account.tokens.exclude(id=token.id).delete()
    account.username = username or account.username
    account.email = account.email if email is None else email
    return _save(account)


@transaction.atomic
def anonymise(*, account_id: UUID) -> None:
    """Forget who an account was, and free its name. Its id and scores stay."""
    account = _lock(account_id)
    account.username = usernames.generated("deleted")
    account.email = ""
    account.is_active = False
    account.set_unusable_password()
    account.save()
    account.tokens.all().delete()


def _allow_new_password(account: Account, username: str | None, current: str | None) -> None:
    if account.guest and username is None:
        detail = _("A guest sets a username together with a password.")
        raise invalid(FieldError("username", "required", detail))
    if not account.guest and not (current and account.check_password(current)):
        detail = _("Changing the password needs the current one.")
        raise invalid(
            FieldError("current_password", "incorrect" if current else "required", detail)
        )


def _lock(account_id: UUID) -> Account:
    accounts = Account.objects.select_for_update(no_key=True)
    if account := accounts.filter(id=account_id, is_active=True).first():
        return account
    raise Problem(UNAUTHENTICATED)


def _lookup(name_or_id: str) -> Account | None:
    accounts, text = Account.objects.filter(is_active=True), plain(name_or_id)
    if usernames.is_username(text):
        return accounts.filter(folded_username=usernames.folded(text)).first()
    try:
        return accounts.filter(id=UUID(text)).first()
    except ValueError:
        return None


def _save(account: Account) -> Account:
    try:
        with transaction.atomic():
            account.save()
    except IntegrityError as error:
        raise Problem(USERNAME_TAKEN) from error
    return account
