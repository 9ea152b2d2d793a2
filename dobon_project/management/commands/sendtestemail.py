from typing import Any

from django.core.management import CommandError
from django.core.management.commands import sendtestemail

from accounts.email_addresses import for_smtp
from accounts.services.notifications.channels.smtp_errors import MailRefusedError


class Command(sendtestemail.Command):
    """Django's command, with addresses encoded as a player's are, and a failure in one line."""

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            super().handle(*args, **{**options, "email": [*map(for_smtp, options["email"])]})
        except (MailRefusedError, OSError, ValueError) as error:
            raise CommandError(error) from error
