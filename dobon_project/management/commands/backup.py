from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from dobon_project.core.exceptions import OperatorError
from dobon_project.embedded.backup.dump import back_up


class Command(BaseCommand):
    help = "Copies the embedded database and its secret key to a file. The service may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="if the file exists")

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        if not settings.EMBEDDED_DATABASE:
            raise OperatorError("DATABASE_URL is set; back up a database of your own with pg_dump")
        data = settings.DATA_DIR
        is_generated = data.key_file.exists() and not settings.SECRET_KEY_IS_GIVEN
        back_up(data, file, key=data.secret_key() if is_generated else None, replace=replace)
        self.stdout.write(f"Backed up to {file}. It holds secrets, so keep it private.")
