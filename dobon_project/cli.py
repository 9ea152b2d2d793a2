"""The `dobon` command: Django's, with the embedded database running when one is needed."""

import os
import sys
from contextlib import ExitStack
from typing import Final

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import ManagementUtility, get_commands

from .embedded import CannotStart
from .embedded.children import exit_with_parent
from .embedded.postgres import borrowed_postgres

# These have no use for the database, start it themselves, or run beside whatever starts it.
LEAVE_DATABASE_ALONE: Final = {
    "beat",
    "check",
    "collectstatic",
    "compilemessages",
    "makemessages",
    "serve",
    "spectacular",
    "web",
    "worker",
}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
    exit_with_parent()
    try:
        with ExitStack() as stack:
            if _needs_embedded_database(sys.argv[1:]):
                stack.enter_context(borrowed_postgres(settings.DATA_DIR))
            ManagementUtility(["dobon", *sys.argv[1:]]).execute()
    except (CannotStart, ImproperlyConfigured) as error:
        sys.exit(f"dobon: {error}")


def _needs_embedded_database(arguments: list[str]) -> bool:
    django.setup()
    if not settings.EMBEDDED_DATABASE or not arguments or {"-h", "--help"} & set(arguments):
        return False
    return arguments[0] in get_commands().keys() - LEAVE_DATABASE_ALONE
