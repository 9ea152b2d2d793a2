import os
from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from accounts.models import Account


class Command(createsuperuser.Command):
    """Django's command, which checks a typed password but not one from the environment."""

    help = "Creates an operator, who can log in to the admin."

    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **options)
        password = os.environ.get("DJANGO_SUPERUSER_PASSWORD")
        if password is None or options["interactive"]:
            return
        username = options["username"] or os.environ["DJANGO_SUPERUSER_USERNAME"]
        try:
            validate_password(password, Account(username=username))
        except ValidationError as error:
            reasons = " ".join(error.messages)
            self.stderr.write(f"Warning: {reasons} Choose another with `dobon changepassword`.")
