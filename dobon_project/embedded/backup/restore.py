"""`dobon restore`. The new database is built in a staging folder, and swapped in once complete."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from psycopg.conninfo import make_conninfo

from dobon_project.core.db.connections import connection_string
from dobon_project.core.exceptions import OperatorError
from dobon_project.embedded.datadir import DATABASE, PORT, DataDir, DataDirInUse
from dobon_project.embedded.postgres import running_postgres
from dobon_project.embedded.postgres_user import make_private_folder, server_bin_dir
from dobon_project.embedded.processes import IMPORT_ROOT

from .archive import Archive
from .load_sql import load_sql


def restore_external_database(archive: Archive) -> None:
    _refuse_newer(archive)
    load_sql(connection_string(), archive.sql())
    _migrate(failure="the backup is restored, but dobon migrate failed")


def restore_data_folder(archive: Archive, data: DataDir, *, replace: bool) -> Path | None:
    """Restore the embedded database. Returns the folder that now holds the old data, if any."""
    _refuse_newer(archive)
    with ExitStack() as stack, data.explaining_os_errors():
        try:
            stack.enter_context(data.lock())
        except DataDirInUse as error:
            raise OperatorError(f"{error}; stop the service first") from None
        if data.cluster.exists():
            if not data.has_database:
                raise data.unusable(f"{data.cluster} was not made by Dobon")
            if not replace:
                raise OperatorError(f"{data.path} holds a database; add --replace to set it aside")
            make_private_folder(data, data.cluster)  # raises if another user owns it
        server_bin_dir(data)  # as root, this also lets PostgreSQL's user reach the staging folder
        draft = stack.enter_context(_staging_dir(data))
        with running_postgres(draft):
            server = make_conninfo(host=str(draft.socket_dir), port=PORT, user=DATABASE)
            load_sql(make_conninfo(server, dbname=DATABASE), archive.sql())
            _migrate(
                failure="nothing was changed, as the backup could not be migrated",
                DOBON_DATA_DIR=str(draft.path),
            )
        if archive.secret_key:
            draft.key_file.touch(mode=0o600)
            draft.key_file.write_text(archive.secret_key)
        os.sync()
        return _swap(draft, data)


def _refuse_newer(archive: Archive) -> None:
    known = MigrationLoader(None).disk_migrations
    for app, name in archive.manifest.migrations:
        if (app, name) not in known:
            raise OperatorError(f"the backup is from a newer Dobon ({app}.{name}); upgrade first")


@contextmanager
def _staging_dir(data: DataDir) -> Iterator[DataDir]:
    draft = DataDir(data.path / "restore-draft")
    shutil.rmtree(draft.path, ignore_errors=True)  # left by a restore that was killed
    try:
        yield draft
    finally:
        shutil.rmtree(draft.path, ignore_errors=True)


def _migrate(*, failure: str, **environment: str) -> None:
    """Run `migrate` in a new process, because this one's settings may name another database."""
    migrate = subprocess.run(
        [sys.executable, "-m", "dobon_project", "migrate", "--verbosity=0"],
        cwd=IMPORT_ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    if migrate.returncode:
        raise OperatorError(f"{failure}: " + migrate.stderr.strip().rpartition("\n")[2])


def _swap(draft: DataDir, data: DataDir) -> Path | None:
    """Move the staged data into place. Returns the old data's folder, itself a data folder."""
    aside = None
    if data.cluster.exists() or (data.key_file.exists() and draft.key_file.exists()):
        prefix = f"replaced-{timezone.now():%Y%m%d-%H%M%S}-"
        aside = DataDir(Path(tempfile.mkdtemp(prefix=prefix, dir=data.path)))
        if data.key_file.exists():
            shutil.copy2(data.key_file, aside.key_file)
        if data.cluster.exists():
            data.cluster.rename(aside.cluster)
    draft.cluster.rename(data.cluster)
    if draft.key_file.exists():
        draft.key_file.rename(data.key_file)
    return aside.path if aside else None
