"""Django's e-mail backend for SMTP.

Django's own uses smtplib, which has no overall deadline and cannot send a non-ASCII password.
"""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any, Final, cast

from aiosmtplib import SMTP, SMTPException, SMTPResponse
from django.conf import settings
from django.core.mail import DNS_NAME, EmailMessage
from django.core.mail.backends.base import BaseEmailBackend

from .deadline import run_with_deadline
from .smtp_errors import explain

# These are not the webhooks' threads, so that a player's slow domain cannot hold up mail.
_DNS_THREADS: Final = ThreadPoolExecutor(6, "smtp-dns")
_QUIT_SECONDS: Final = 1


class EmailBackend(BaseEmailBackend):
    """Sends each message on a connection of its own, and raises the errors of `smtp_errors`.

    Connecting and each command may take EMAIL_TIMEOUT, and a whole message twice that.
    """

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        seconds = 2 * cast(float, settings.EMAIL_TIMEOUT)
        for message in email_messages:
            client = _Client(
                hostname=settings.EMAIL_HOST,
                port=settings.EMAIL_PORT,
                use_tls=settings.EMAIL_USE_SSL,
                start_tls=settings.EMAIL_USE_TLS,
                timeout=settings.EMAIL_TIMEOUT,
            )
            try:
                run_with_deadline(_send(client, message), seconds, dns_threads=_DNS_THREADS)
            except (SMTPException, OSError) as error:
                # The cause is left out, because the server's reply may quote the address.
                raise explain(error, message.recipients(), is_sent=client.is_sent) from None
        return len(email_messages)


class _Client(SMTP):
    is_sent = False  # the server may have the message, even if it never says so

    async def data(self, message: str | bytes, /, **options: Any) -> SMTPResponse:
        self.is_sent = True
        # A server may scan the message before it answers, so only the overall deadline applies.
        return await super().data(message, timeout=None)


async def _send(client: SMTP, message: EmailMessage) -> None:
    own_name = await asyncio.get_running_loop().run_in_executor(_DNS_THREADS, DNS_NAME.get_fqdn)
    with closing(client):
        await client.connect(local_hostname=own_name)
        if settings.EMAIL_HOST_USER and settings.EMAIL_HOST_PASSWORD:
            await client.login(settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD)
        await client.sendmail(
            message.from_email, message.recipients(), message.message().as_bytes()
        )
        with suppress(SMTPException):  # the server has accepted the message
            await client.quit(timeout=_QUIT_SECONDS)
