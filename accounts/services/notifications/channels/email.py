"""E-mail. A letter is queued with its cause, and is written only when it is sent."""

import logging
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from typing import Final

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.db import transaction
from django.utils import timezone, translation

from accounts.models import Account, Letter, LetterKind, Notification
from accounts.services.locks import lock_accounts
from dobon_project.core.db.connections import release_connection
from dobon_project.core.shutdown import stopping

# The delay lets other games join the same e-mail, and lets the player move without one.
TURN_EMAIL_DELAY: Final = timedelta(minutes=10)
_UNSUBSCRIBE_SALT: Final = "unsubscribe"
_RETRY_DELAY: Final = timedelta(minutes=1)
_GIVE_UP_AFTER: Final = timedelta(hours=6)
_BATCH_SIZE: Final = 1000

logger = logging.getLogger(__name__)


def queue_notifications(notifications: Sequence[Notification]) -> None:
    """Queues the "your move" e-mail for each account that has asked for it."""
    to_move = (n.account for n in notifications if n.type in ("your_move", "deadline_near"))
    recipients = {account for account in to_move if account.email_notifications}
    queue_emails("news", recipients, delay=TURN_EMAIL_DELAY)


def queue_emails(
    kind: LetterKind,
    accounts: Iterable[Account],
    *,
    delay: timedelta = timedelta(),
    language: str = "",
) -> None:
    """An account has one letter of a kind waiting at most, which is how news is batched."""
    now = timezone.now()
    letters = (
        Letter(account=account, kind=kind, language=language, queued_at=now, due_at=now + delay)
        for account in accounts
    )
    Letter.objects.bulk_create(letters, ignore_conflicts=True)


def send_due_emails(
    kind: LetterKind, build_message: Callable[[Account], EmailMessage | None]
) -> None:
    due = Letter.objects.filter(kind=kind, due_at__lte=timezone.now()).order_by("due_at")
    for letter in due[:_BATCH_SIZE]:
        if stopping.is_set():  # one that is taken and then cut off would be lost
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
    """Under the account's lock, so that news which counted on this letter has committed."""
    (account,) = lock_accounts([letter.account_id])
    return account if Letter.objects.filter(id=letter.id).delete()[0] else None


def _send(message: EmailMessage, letter: Letter) -> None:
    release_connection()
    try:
        message.send()
    except (OSError, ValueError) as error:
        logger.warning("A %s letter could not be sent: %s", letter.kind, error)
        now = timezone.now()
        if now < letter.queued_at + _GIVE_UP_AFTER:
            letter.due_at = now + _RETRY_DELAY
            Letter.objects.bulk_create([letter], ignore_conflicts=True)
