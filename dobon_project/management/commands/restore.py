from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from dobon_project.core.exceptions import OperatorError
from dobon_project.embedded.backup.archive import read_archive
from dobon_project.embedded.backup.restore import restore_data_folder, restore_external_database


class Command(BaseCommand):
    help = "Restores a backup to the data folder, or to an empty database at DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="set aside the data folder's present database"
        )

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        with read_archive(file) as archive:
            if settings.EMBEDDED_DATABASE:
                if aside := restore_data_folder(archive, settings.DATA_DIR, replace=replace):
                    self.stdout.write(f"What was there is now in {aside}. Delete it when sure.")
            elif replace:
                raise OperatorError("--replace is for the embedded database; use an empty one")
            else:
                restore_external_database(archive)
        self.stdout.write(f"Restored the backup of {archive.manifest.made_at:%Y-%m-%d %H:%M} UTC.")
        if archive.secret_key not in (None, _key_in_use()):
            self.stdout.write(
                "For links and codes already mailed to go on working, set DOBON_SECRET_KEY to "
                f"the output of: unzip -p {file} secret-key"
            )


def _key_in_use() -> str | None:
    """Return the service's secret key, or None. It does not generate one."""
    has_key = settings.SECRET_KEY_IS_GIVEN or settings.DATA_DIR.key_file.exists()
    return str(settings.SECRET_KEY) if has_key else None
