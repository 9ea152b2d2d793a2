"""Backup files that are refused. tests/e2e/server/test_operating.py restores a good one."""

import zipfile

import pytest
from django.core.management import call_command
from django.utils import timezone

from dobon_project.core.exceptions import OperatorError
from dobon_project.embedded.backup.archive import Manifest, write_archive
from dobon_project.embedded.datadir import DataDir
from tests.support.backups import SQL


@pytest.fixture
def file(tmp_path, settings):
    settings.DATA_DIR = DataDir(tmp_path / "data")
    write_archive(tmp_path / "backup", Manifest(timezone.now(), []), SQL, "key")
    return tmp_path / "backup"


def assert_refused(file, cause):
    with pytest.raises(OperatorError, match=cause):
        call_command("restore", file, "--replace")
    assert not (file.parent / "data").exists()


def test_a_file_cut_short_anywhere_is_refused(file):
    whole = file.read_bytes()
    for length in range(2, len(whole), 7):
        file.write_bytes(whole[:length])
        assert_refused(file, "cut short or damaged")


def test_a_file_with_a_changed_byte_is_refused(file):
    damaged = bytearray(file.read_bytes())
    damaged[damaged.index(b"PK\x01\x02") - 9] ^= 1  # near the end of the SQL
    file.write_bytes(damaged)
    assert_refused(file, "cut short or damaged")


@pytest.mark.parametrize("contents", [b"", b"PGDMP\x01", b'{"id": 1}'])
def test_another_kind_of_file_is_refused(file, contents):
    file.write_bytes(contents)
    assert_refused(file, "was not made by dobon backup")


def test_another_zip_file_a_folder_or_a_missing_file_is_refused(file):
    with zipfile.ZipFile(file, "w") as other:
        other.writestr("database.sql", "")
    assert_refused(file, "was not made by dobon backup")
    assert_refused(file.with_name("typo"), "cannot read .*typo: No such file")
    assert_refused(file.parent, "Is a directory")


@pytest.mark.parametrize("newer", [([("games", "9999_later")], 1), ([], 2)])
def test_a_newer_releases_backup_is_refused(file, newer):
    write_archive(file, Manifest(timezone.now(), *newer), SQL, None)
    assert_refused(file, "from a newer Dobon")


def test_a_backup_that_fails_leaves_the_one_before(file):
    def failing_dump():
        yield b"half"
        raise OperatorError

    before = file.read_bytes()
    with pytest.raises(OperatorError):
        write_archive(file, Manifest(timezone.now(), []), failing_dump(), None)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])
    with pytest.raises(OperatorError, match="exists; name another file, or add --replace"):
        call_command("backup", file, skip_checks=True)
