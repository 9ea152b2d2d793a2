"""Runs a management command, and starts the embedded database first if the command needs it."""

import os
import sys
from contextlib import ExitStack
from typing import Final

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import ManagementUtility, get_commands

from dobon_project.core.exceptions import OperatorError

from .postgres import ensure_postgres
from .postgres_user import installed_bin_dir
from .processes import exit_with_parent

# These commands need no database, start it themselves, or run beside `serve`, which starts it.
_NO_DATABASE_TO_START: Final = {
    "arena",
    "beat",
    "bot",
    "check",
    "collectstatic",
    "compilemessages",
    "makemessages",
    "replay",
    "restore",
    "serve",
    "spectacular",
    "web",
    "worker",
}
_MAY_CREATE_DATABASE: Final = {"makemigrations", "migrate"}


def run_command(arguments: list[str]) -> None:
    exit_with_parent()
    try:
        django.setup()
        with ExitStack() as stack:
            if _needs_embedded_database(arguments):
                create = arguments[0] in _MAY_CREATE_DATABASE
                stack.enter_context(ensure_postgres(settings.DATA_DIR, create=create))
                if arguments[0] == "dbshell":  # the machine may have no psql of its own
                    folders = [*os.get_exec_path(), str(installed_bin_dir())]
                    os.environ["PATH"] = os.pathsep.join(folders)
            ManagementUtility(["dobon", *arguments]).execute()
    except (OperatorError, ImproperlyConfigured) as error:
        sys.exit(f"dobon: {error}")


def _needs_embedded_database(arguments: list[str]) -> bool:
    if not settings.EMBEDDED_DATABASE or not arguments or {"-h", "--help"} & set(arguments):
        return False
    return arguments[0] in get_commands().keys() - _NO_DATABASE_TO_START
