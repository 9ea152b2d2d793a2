"""The e-mail channel: queueing, sending and unsubscribing.

Password-reset and verification e-mails use the same queue. A queued e-mail is a `Letter` row, and
its text is built only when it is sent, so that it is never out of date.
"""

import logging
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Final

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db import transaction
from django.utils import timezone, translation

from accounts.models import Account, Letter, LetterKind
from accounts.services.locks import lock_accounts
from dobon_project.core.db.connections import release_connection
from dobon_project.core.db.statement import Statement
from dobon_project.core.shutdown import stopping

# The delay lets other games join the same e-mail, and lets the player move without one.
TURN_EMAIL_DELAY: Final = timedelta(minutes=10)
_UNSUBSCRIBE_SALT: Final = "unsubscribe"
_RETRY_DELAY: Final = timedelta(minutes=1)
_GIVE_UP_AFTER: Final = timedelta(hours=6)
_BATCH_SIZE: Final = 1000

# An e-mail that is already queued covers the new notification too.
_QUEUE_TURN_EMAILS: Final = """turn_emails AS (
    INSERT INTO accounts_letter (account_id, kind, language, queued_at, due_at)
    SELECT account_id, 'news', '', at, :email_due_at
    FROM notification JOIN account USING (account_id)
    WHERE email_notifications AND type IN ('your_move', 'deadline_near')
    ON CONFLICT DO NOTHING
)"""

logger = logging.getLogger(__name__)


def queue_notifications(statement: Statement, at: datetime) -> None:
    """Queue the "your move" e-mail for each account that is to move and has opted in."""
    statement.add(_QUEUE_TURN_EMAILS, email_due_at=at + TURN_EMAIL_DELAY)


def queue_emails(kind: LetterKind, accounts: Iterable[Account], *, language: str = "") -> None:
    """Queue an e-mail for each account, unless one of this kind is already queued for it."""
    now = timezone.now()
    letters = (
        Letter(account=account, kind=kind, language=language, queued_at=now, due_at=now)
        for account in accounts
    )
    Letter.objects.bulk_create(letters, ignore_conflicts=True)


def send_due_emails(
    kind: LetterKind, build_message: Callable[[Account], EmailMessage | None]
) -> None:
    """Send the e-mails of this kind that are due.

    `build_message` is called in the e-mail's language, and returns None if there is nothing to
    send.
    """
    due = Letter.objects.filter(kind=kind, due_at__lte=timezone.now()).order_by("due_at")
    for letter in due[:_BATCH_SIZE]:
        if stopping.is_set():  # an e-mail that is dequeued and then cut off would be lost
            return
        account = _dequeue(letter)
        if account is None or not (account.is_active and account.email):
            continue
        with translation.override(letter.language or account.language):
            message = build_message(account)
        if message:
            message.to = [account.email]
            _send(message, letter)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(texts) + "\n"


def unsubscribe_url(account: Account) -> str:
    key = signing.Signer(salt=_UNSUBSCRIBE_SALT).sign(account.id.hex)
    return f"{settings.PUBLIC_URL}/unsubscribe/{key}"


def account_for_unsubscribe_key(key: str) -> Account | None:
    try:
        account_id = signing.Signer(salt=_UNSUBSCRIBE_SALT).unsign(key)
    except signing.BadSignature:
        return None
    return Account.objects.filter(id=account_id).first()


def unsubscribe(account: Account) -> None:
    Account.objects.filter(id=account.id).update(email_notifications=False)


@transaction.atomic
def _dequeue(letter: Letter) -> Account | None:
    """Delete the queued e-mail and return its account, or None if another worker took it first.

    Taking the account's lock waits for any statement that found this e-mail already queued. The
    message is then built after that commit, and so covers its notification.
    """
    (account,) = lock_accounts([letter.account_id])
    return account if Letter.objects.filter(id=letter.id).delete()[0] else None


def _send(message: EmailMessage, letter: Letter) -> None:
    """Send the message. If that fails, queue the e-mail again unless it is too old."""
    release_connection()
    try:
        message.send()
    except (OSError, ValueError) as error:
        logger.warning("A %s e-mail could not be sent: %s", letter.kind, error)
        now = timezone.now()
        if now < letter.queued_at + _GIVE_UP_AFTER:
            letter.due_at = now + _RETRY_DELAY
            Letter.objects.bulk_create([letter], ignore_conflicts=True)
