"""A forgotten password, replaced with a code that is mailed to the account's address."""

import logging
from datetime import timedelta
from typing import Final
from uuid import UUID

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator as codes
from django.core.mail import send_mail
from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import Account, ResetRequest
from dobon_project.api.problems import FieldError, invalid
from dobon_project.api.text import plain

from .locks import lock_accounts
from .tokens import revoke

_ACCOUNTS_PER_ADDRESS: Final = 5
_RETRY: Final = timedelta(minutes=1)

logger = logging.getLogger(__name__)


def ask_for_reset(*, email: str) -> None:
    """Only queues the mail, so the reply is the same, and as quick, for an unknown address."""
    accounts = Account.objects.filter(email__iexact=email, is_active=True, guest=False)
    now, language = timezone.now(), translation.get_language() or "en"
    ResetRequest.objects.bulk_create(
        (
            ResetRequest(account=account, language=language, asked_at=now, due_at=now)
            for account in accounts.order_by("created_at")[:_ACCOUNTS_PER_ADDRESS]
        ),
        ignore_conflicts=True,
    )


def mail_due_resets() -> None:
    now = timezone.now()
    too_old = now - timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
    for request in ResetRequest.objects.filter(due_at__lte=now).select_related("account"):
        this = ResetRequest.objects.filter(pk=request.pk)
        if not this.filter(due_at=request.due_at).update(due_at=now + _RETRY):
            continue  # another worker has it
        try:
            if request.asked_at > too_old and request.account.email:
                _mail_code(request.account, request.language)
        except OSError as error:
            logger.warning("A password reset could not be mailed: %s", error)
        else:
            this.delete()


@transaction.atomic
def reset_password(*, code: str, password: str) -> Account:
    """The code depends on the old password and address, so it works once. Every token ends."""
    owner, _dot, proof = plain(code).lower().partition(".")
    try:
        accounts = lock_accounts([UUID(owner)])
    except ValueError:
        accounts = []
    for account in accounts:
        if account.is_active and codes.check_token(account, proof):
            account.set_password(password)
            account.save()
            revoke(account.tokens.all())
            return account
    raise invalid(FieldError("code", "invalid", _("This code is wrong, used or expired.")))


def _mail_code(account: Account, language: str) -> None:
    code = f"{account.id.hex}.{codes.make_token(account)}"
    with translation.override(language):
        subject = _("Reset your Dobon password")
        lines = [
            _("To choose a new password for %s, enter this code within an hour:")
            % account.username,
            code,
            _("If you did not ask for this, ignore it. Your password has not changed."),
        ]
    send_mail(subject, "\n\n".join(lines) + "\n", None, [account.email])
