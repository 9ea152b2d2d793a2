"""The backup file: a zip of the database as SQL, its list of migrations, and any generated key."""

import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Final

import msgspec

from dobon_project.core.exceptions import OperatorError

_MANIFEST: Final = "dobon-backup.json"
_SQL: Final = "database.sql"
_SECRET_KEY: Final = "secret-key"
_FORMAT: Final = 1
_CORRUPTION_ERRORS: Final = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    RuntimeError,
    ValueError,
)


class Manifest(msgspec.Struct):
    made_at: datetime
    migrations: list[tuple[str, str]]
    format: int = _FORMAT


def write_archive(file: Path, manifest: Manifest, sql: Iterable[bytes], key: str | None) -> None:
    """Write a backup that only its owner can read. `file` appears only once it is complete."""
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".dobon-backup-") as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        with draft.open("wb") as output:
            with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                archive.writestr(_MANIFEST, msgspec.json.encode(manifest))
                if key:
                    archive.writestr(_SECRET_KEY, key)
                with archive.open(_SQL, "w", force_zip64=True) as member:
                    member.writelines(sql)
            output.flush()
            os.fsync(output.fileno())
        draft.rename(file)


class Archive:
    def __init__(self, contents: zipfile.ZipFile) -> None:
        self._contents = contents
        self.manifest = msgspec.json.decode(contents.read(_MANIFEST), type=Manifest)
        has_key = _SECRET_KEY in contents.namelist()
        self.secret_key = contents.read(_SECRET_KEY).decode() if has_key else None

    def sql(self) -> Iterator[bytes]:
        with self._contents.open(_SQL) as member:
            yield from member


@contextmanager
def read_archive(file: Path) -> Iterator[Archive]:
    """Open a backup, after verifying every checksum in it."""
    try:
        source = file.open("rb")
    except OSError as error:
        raise OperatorError(f"cannot read {file}: {error.strerror}") from error
    with source:
        try:
            is_zip = source.peek(2).startswith(b"PK")
            contents = zipfile.ZipFile(source) if is_zip else None
            if not contents or not {_MANIFEST, _SQL} <= set(contents.namelist()):
                raise OperatorError(f"{file} was not made by dobon backup")
            if damaged := contents.testzip():
                raise zipfile.BadZipFile(f"{damaged} fails its checksum")
            archive = Archive(contents)
        except (*_CORRUPTION_ERRORS, msgspec.MsgspecError, OSError) as error:
            raise OperatorError(f"{file} is cut short or damaged ({error})") from error
        if archive.manifest.format > _FORMAT:
            raise OperatorError(f"{file} is from a newer Dobon; upgrade this one first")
        yield archive
