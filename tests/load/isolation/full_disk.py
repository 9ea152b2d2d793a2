"""The load of a full disk. It needs a service of its own, whose data folder is on `small_disk`."""

import errno
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from .clients import repeat

FULL_SECONDS = 6  # time for a table's last page to fill, and then for a clock to run out
WAL_FULL_SECONDS = 9  # time for several attempts to start PostgreSQL
PLAY_SECONDS = 2
RECOVERY_SECONDS = 20

_MEGABYTE = bytes(2**20)
_REFUSE_MOVES = """
CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE TRIGGER no_space BEFORE INSERT ON games_move FOR EACH ROW EXECUTE FUNCTION no_space()
"""


@contextmanager
def small_disk():
    """Yields a folder, which is a small tmpfs if this user may mount one."""
    with tempfile.TemporaryDirectory(prefix="dobon-test-", dir="/tmp") as name:
        folder = Path(name)
        folder.chmod(0o711)
        mount = ["mount", "-t", "tmpfs", "-o", "size=250m,mode=711", "tmpfs", folder]
        subprocess.run(mount, capture_output=True)
        try:
            yield folder
        finally:
            if folder.is_mount():
                subprocess.run(["umount", "--lazy", folder], check=True)


def full_disk(trial):
    """The disk is full for 6 s. Then it is full for 9 s, and PostgreSQL stops for lack of WAL."""
    service, disk = trial.service, trial.service.data_dir.parent
    with trial.measured(stops_every_table=True):
        if disk.is_mount():
            _fill_twice(trial, disk / "filler")
        else:
            trial.note("no tmpfs could be mounted, so a trigger raised disk_full instead")
            service.sql(_REFUSE_MOVES)
            time.sleep(FULL_SECONDS)
            service.sql("DROP FUNCTION no_space CASCADE")
        time.sleep(PLAY_SECONDS)
    trial.expect(service.process.poll() is None, "`dobon serve` exited")


def _fill_twice(trial, filler):
    service, postgres = trial.service, trial.service.part("postgres")
    repeat(lambda: _fill(filler), seconds=FULL_SECONDS, pause=0.1)
    filler.unlink()
    time.sleep(PLAY_SECONDS)

    _fill(filler)
    _use_up_wal(service)
    repeat(lambda: _fill(filler), seconds=WAL_FULL_SECONDS, pause=0.1)
    trial.expect(not postgres.is_running(), "PostgreSQL never stopped")
    filler.unlink()
    freed_at, monitor = time.monotonic(), trial.client()
    while service.process.poll() is None and time.monotonic() - freed_at < RECOVERY_SECONDS:
        if monitor.send("GET", "/readyz").ok:
            trial.note(f"ready {time.monotonic() - freed_at:.1f} s after space was freed")
            return
        time.sleep(0.25)
    trial.faults.append("the service did not come back")


def _fill(filler):
    """Makes the file take all of the disk's free space."""
    with filler.open("ab", buffering=0) as file:
        try:
            while True:
                file.write(_MEGABYTE)
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise


def _use_up_wal(service):
    """Skips to the end of the WAL files that exist, as some hours of play would."""
    with suppress(psycopg.OperationalError):
        for _ in range(10):
            service.sql("SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()")
