"""Resetting a forgotten password with a code that is mailed to the account's address."""

from typing import Final

from django.contrib.auth.tokens import default_token_generator as codes
from django.core.mail import EmailMessage
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import Account, Letter
from accounts.problems import bad_code
from accounts.services.locks import lock_accounts
from accounts.services.notifications.channels.email import paragraphs, queue_emails, send_due_emails

from .mailed_codes import code_url, join_code, split_code
from .revocation import revoke_all_access

# The most accounts that a reset or a login by one e-mail address reaches.
ACCOUNTS_PER_ADDRESS: Final = 5


def request_reset(*, email: str) -> None:
    """Queue a reset e-mail for the accounts that have this address.

    Nothing is sent here, so the reply is the same, and as quick, for an unknown address.
    """
    # An operator's password is set from the command line only.
    accounts = Account.objects.with_email(email).filter(is_active=True, guest=False, is_staff=False)
    chosen = accounts.order_by("-email_verified", "created_at")[:ACCOUNTS_PER_ADDRESS]
    queue_emails("reset", chosen, language=translation.get_language() or "")


def send_due_reset_emails() -> None:
    send_due_emails("reset", _build_message)


def check_reset_code(code: str) -> None:
    """A code is derived from the old password and the address, so it works only once."""
    _check_code(*split_code(code))


def reset_password(*, code: str, hashed_password: str) -> Account:
    """Lock the code's account, set its password, and end its tokens and connected apps."""
    account, reset_token = split_code(code)
    (account,) = lock_accounts([account.id])
    _check_code(account, reset_token)
    account.password = hashed_password
    account.save()
    revoke_all_access(account)
    return account


def _check_code(account: Account, reset_token: str) -> None:
    if not (account.is_active and codes.check_token(account, reset_token)):
        raise bad_code()


def _build_message(letter: Letter) -> EmailMessage:
    account = letter.account
    code = join_code(account, codes.make_token(account))
    body = paragraphs(
        _("To choose a new password for %s, enter this code within an hour:") % account.username,
        code,
        _("Or open this link:") + "\n" + code_url("reset", code),
        _("If you did not ask for this, ignore it. Your password has not changed."),
    )
    return EmailMessage(_("Reset your Dobon password"), body)
