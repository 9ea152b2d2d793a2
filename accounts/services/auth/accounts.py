"""Creating, finding, changing and anonymising accounts."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib.auth.hashers import check_password, make_password
from django.db import IntegrityError, transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts import email_addresses, usernames
from accounts.models import Account, Token
from accounts.problems import NO_SUCH_PLAYER, USERNAME_TAKEN
from accounts.services.locks import lock_account, lock_accounts
from accounts.services.notifications.notify import erase_notifications
from dobon_project.core.api.problems import FieldError, Problem, invalid
from dobon_project.core.api.text import normalize_text
from dobon_project.core.db.locks import advisory_xact_lock

from .revocation import delete_apps, end_consents, revoke_all_access
from .tokens import lock_account_of, own_tokens, revoke


def sign_up(
    *, username: str, hashed_password: str, email: str | None = None, bot: bool = False
) -> Account:
    return _save(
        _build_account(username=username, password=hashed_password, email=email or "", bot=bot)
    )


def create_guest() -> Account:
    name = usernames.generate("guest")
    return _save(_build_account(username=name, password=make_password(None), guest=True))


def make_full_account(guest: Account) -> Account:
    """Make a locked guest a full account, which logs in by a provider and has no password."""
    guest.guest = False
    if usernames.is_generated(guest.username):
        guest.username = usernames.generate("player")
    return _save(guest)


def player_or_none(name_or_id: str) -> Account | None:
    """Return the account with this username or id, unless it is deleted or suspended."""
    account = find_account(name_or_id)
    return account if account and account.is_active else None


def player_or_404(name_or_id: str) -> Account:
    if account := player_or_none(name_or_id):
        return account
    raise Problem(NO_SUCH_PLAYER)


def update_account(
    *,
    token: Token,
    username: str | None = None,
    password: str | None = None,
    current_password: str | None = None,
    email: str | None = None,
    email_notifications: bool | None = None,
    email_types: Sequence[str] | None = None,
    language: str | None = None,
    invitations_from: str | None = None,
) -> Account:
    """Change the given fields of the token's account. A new password revokes its other tokens."""
    # Hashing is slow, so it is done before the account is locked.
    verified = verified_hash(token.account_id, current_password) if current_password else None
    hashed = None if password is None else make_password(password)
    with transaction.atomic():
        account = lock_account_of(token)
        if current_password:
            check_verified(account, verified)
        if hashed:
            _check_password_change(account, username, current_password)
            if account.has_usable_password():  # a first password is no sign of a stolen one
                end_consents(account=account)
            account.password, account.guest = hashed, False
            revoke(own_tokens(account).exclude(id=token.id))
        account.username = username or account.username
        account.language = language or account.language
        account.invitations_from = invitations_from or account.invitations_from
        if email_types is not None:
            account.email_types = list(dict.fromkeys(email_types))
        if email is not None:
            _set_email(account, email)
        if email_notifications and not account.email_verified:
            detail = _("Verify the e-mail address first.")
            raise invalid(FieldError("email_notifications", "unverified", detail))
        if email_notifications is not None:
            account.email_notifications = email_notifications
        return _save(account)


@transaction.atomic
def anonymise(*, account_id: UUID) -> None:
    """Erase an account's personal data, and free its username. Its id and scores stay."""
    account = lock_account(account_id)
    account.username, account.barred_username = usernames.generate("deleted"), ""
    _set_email(account, "")
    account.default_orders = {}
    account.is_active, account.deleted_at = False, timezone.now()
    account.standings.update(listed=False)
    account.set_unusable_password()
    account.save()
    account.identities.all().delete()
    delete_apps(account.apps.all())
    revoke_all_access(account)
    erase_notifications(account)


@transaction.atomic
def reset_username(*, account_id: UUID) -> bool:
    """Replace an offensive name by a generated one. Return False if the account is deleted."""
    (account,) = lock_accounts([account_id])
    if account.deleted_at:
        return False
    # A second reset must not cost the owner the only name that they know how to log in with.
    if not usernames.is_generated(account.username):
        account.barred_username = account.folded_username
        account.username = usernames.generate("guest" if account.guest else "player")
        account.save()
    return True


def _set_email(account: Account, email: str) -> None:
    """Set the address. A new mailbox starts unverified, and with e-mail notifications off."""
    if not email_addresses.is_same_mailbox(email, account.email):
        account.email_verified = account.email_notifications = False
    account.email = email


def verified_hash(account_id: UUID, password: str) -> str | None:
    """Return the account's stored hash, if it is the hash of this password."""
    stored = Account.objects.values_list("password", flat=True).get(id=account_id)
    return stored if check_password(password, stored) else None


def check_verified(account: Account, verified: str | None) -> None:
    """Raise a problem unless `verified_hash` gave the locked account's hash."""
    if verified != account.password:
        detail = _("That is not the current password.")
        raise invalid(FieldError("current_password", "incorrect", detail))


def _check_password_change(account: Account, username: str | None, current: str | None) -> None:
    if account.guest and username is None:
        detail = _("A guest sets a username together with a password.")
        raise invalid(FieldError("username", "required", detail))
    if account.has_usable_password() and not current:
        detail = _("Changing the password needs the current one.")
        raise invalid(FieldError("current_password", "required", detail))


def _build_account(**fields: Any) -> Account:
    return Account(language=translation.get_language() or "en", **fields)


def find_account(name_or_id: str) -> Account | None:
    """Return the account with this username or id, even if it is suspended."""
    accounts = Account.objects.filter(deleted_at=None)
    # An id is tried first, as ligatures could spell one within a username's length.
    with suppress(ValueError):
        return accounts.filter(id=UUID(normalize_text(name_or_id))).first()
    name = usernames.folded(name_or_id)
    return accounts.filter(folded_username=name).first() if name.isprintable() else None


def find_account_for_login(login_name: str) -> Account | None:
    """As `find_account`, but also by a name that was reset, as its owner may not know of that."""
    name = usernames.folded(login_name)
    if (account := find_account(login_name)) or not (name and name.isprintable()):
        return account
    return Account.objects.filter(barred_username=name).first()


def _save(account: Account) -> Account:
    """Save the account, or raise USERNAME_TAKEN."""
    try:
        with transaction.atomic():
            _check_no_look_alike(account)
            if Account.objects.filter(barred_username=usernames.folded(account.username)).exists():
                raise Problem(USERNAME_TAKEN)
            account.save()
    except IntegrityError as error:
        raise Problem(USERNAME_TAKEN) from error
    return account


def _check_no_look_alike(account: Account) -> None:
    """Refuse a name that looks like another account's, unless this one's already did."""
    skeleton = usernames.skeleton(account.username)
    if skeleton == account.username_skeleton:
        return
    advisory_xact_lock(f"username {skeleton}")  # or two look-alikes could be taken at once
    # The unique index refuses the very same name.
    others = Account.objects.exclude(folded_username=usernames.folded(account.username))
    if others.filter(username_skeleton=skeleton).exclude(id=account.id).exists():
        raise Problem(USERNAME_TAKEN, _("That username looks too much like one that is taken."))
