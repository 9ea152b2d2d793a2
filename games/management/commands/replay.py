"""`dobon replay`: checks an exported game and prints it."""

import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import translation
from django.utils.translation import gettext as _

from games.export.text import describe_game
from games.export.validation import InvalidExport, read_export


class Command(BaseCommand):
    help = "Checks an exported game's shuffles and moves, and prints it. It needs no database."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="from GET /games/{id}/export; - for standard input")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en")

    def handle(self, *, file: str, language: str, **options: Any) -> None:
        try:
            data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
            export, match = read_export(data)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}") from error
        except InvalidExport as error:
            raise CommandError(f"{file} is refused: {error}") from error
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # the terminal may not encode every name
        with translation.override(language):
            for line in (
                *describe_game(export, match),
                "",
                _("Every shuffle and move checks out."),
            ):
                self.stdout.write(line)
