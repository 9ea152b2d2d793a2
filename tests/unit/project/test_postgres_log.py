import pytest

from dobon_project.embedded.postgres import StartFailed
from dobon_project.embedded.postgres_log import PostgresLog

TIME = "2027-01-05 10:00:00.000 UTC [7]"
NO_SPACE = 'could not write to file "pg_wal/xlogtemp.7": No space left on device'


@pytest.fixture
def log(tmp_path):
    log = PostgresLog(tmp_path / "postgres.log")
    log.path.write_text(f"{TIME} FATAL:  an earlier run's error\n")
    return log


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (
            ["FATAL:  the database system is starting up", f"PANIC:  {NO_SPACE}", "FATAL:  next"],
            NO_SPACE,
        ),
        (["LOG:  starting", "LOG:  startup process was killed"], "startup process was killed"),
        ([], "it logged nothing"),
    ],
)
def test_the_cause_is_the_latest_runs_first_fatal_error_or_else_its_last_line(log, lines, cause):
    with log.open() as file:
        file.writelines(f"{TIME} {line}\n".encode() for line in lines)
    assert log.cause_of_failure() == cause


def test_only_a_full_disk_is_worth_waiting_for_at_the_first_start(log):
    assert StartFailed(NO_SPACE, log).needs_space
    assert not StartFailed("database files are incompatible with server", log).needs_space
