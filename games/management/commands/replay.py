"""`dobon replay`: checks an exported game, and prints it or one seat's review of it."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import translation
from django.utils.translation import gettext as _

from dobon_project.core.api.text import normalize_text
from games.export.format import Export
from games.export.text import describe_game, seat_names
from games.export.validation import InvalidExport, entries_of, read_export
from games.review.text import describe_review
from games.rules.match.state import Match


class Command(BaseCommand):
    help = "Checks an exported game's shuffles and moves, and prints it. It needs no database."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="from GET /games/{id}/export; - for standard input")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en")
        parser.add_argument(
            "--review",
            metavar="SEAT",
            help="review this seat's decisions: its number, from 0, or its player's name",
        )
        parser.add_argument("--json", action="store_true", help="print the review as the API does")

    def handle(
        self, *, file: str, language: str, review: str | None, json: bool, **options: Any
    ) -> None:
        if json and review is None:
            raise CommandError("--json needs --review SEAT")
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
            lines = _game(export, match) if review is None else _review(export, match, review, json)
            for line in lines:
                self.stdout.write(line)


def _game(export: Export, match: Match) -> Iterator[str]:
    yield from describe_game(export, match)
    yield ""
    yield _("Every shuffle and move checks out.")


def _review(export: Export, match: Match, wanted: str, as_json: bool) -> Iterator[str]:
    from games.review.whole_game import review_game  # it loads NumPy

    if match.free_seats:
        raise CommandError("This game never started, so there is nothing to review.")
    names = seat_names(export, match)
    review = review_game(match, entries_of(export), _find_seat(wanted, names))
    yield from [msgspec.json.encode(review).decode()] if as_json else describe_review(review, names)


def _find_seat(wanted: str, names: Sequence[str]) -> int:
    """A number comes before a name that looks like one."""
    for labels in (map(str, range(len(names))), names):
        for seat, label in enumerate(labels):
            if normalize_text(label).casefold() == normalize_text(wanted).casefold():
                return seat
    seats = ", ".join(f"{seat} ({name})" for seat, name in enumerate(names))
    raise CommandError(f"The game has no seat {wanted!r}. Its seats are {seats}.")
