"""`dobon backup`. pg_dump reads a consistent snapshot, so games can go on meanwhile."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Final

from django.db import Error, connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from dobon_project.core.exceptions import OperatorError
from dobon_project.embedded.datadir import DATABASE, PORT, DataDir
from dobon_project.embedded.postgres_user import installed_bin_dir

from .archive import Manifest, write_archive

_OPTIONS: Final = (
    "--no-owner",
    "--no-privileges",
    "--encoding=UTF8",
    "--exclude-schema=pgmq",  # queued tasks, which the next sweep queues again
    "--no-unlogged-table-data",  # rate limits, open streams and metrics
)


def back_up(data: DataDir, file: Path, *, key: str | None, replace: bool) -> None:
    """Write a backup to `file`. The database must be running."""
    try:
        if os.path.lexists(file) and not file.is_file():
            raise OperatorError(f"{file} is not a file; name the file to write")
        if file.exists() and not replace:
            raise OperatorError(f"{file} exists; name another file, or add --replace")
        manifest = Manifest(
            timezone.now(), list(MigrationRecorder(connection).applied_migrations())
        )
        write_archive(file, manifest, _dump(data), key)
    except OSError as error:
        raise OperatorError(f"cannot write {file}: {error.strerror}") from error
    except Error as error:
        raise OperatorError(f"cannot read the database: {' '.join(str(error).split())}") from error


def _dump(data: DataDir) -> Iterator[bytes]:
    server = [f"--host={data.socket_dir}", f"--port={PORT}", f"--username={DATABASE}"]
    command = [str(installed_bin_dir() / "pg_dump"), *server, *_OPTIONS, DATABASE]
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, env={}) as pg_dump,
    ):
        assert pg_dump.stdout
        yield from iter(partial(pg_dump.stdout.read, 1 << 20), b"")
        if pg_dump.wait():
            errors.seek(0)
            raise OperatorError(f"the backup failed: {errors.readline().strip() or 'pg_dump died'}")
