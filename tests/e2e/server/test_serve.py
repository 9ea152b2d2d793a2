"""Starting, stopping and crashing `dobon serve`."""

import os
import signal
import socket
import stat
from contextlib import suppress

import psutil
import pytest

from tests.support.served_games import idle_game
from tests.support.service import Service, eventually, fresh_service, is_alive

TWO_WEEKS_AGO = """
import datetime
from django.utils import timezone

true_now = timezone.now
timezone.now = lambda: true_now() - datetime.timedelta(days=14, seconds=-4)
"""


def assert_one_line(finished, cause):
    assert finished.returncode == 1
    (line,) = finished.stderr.splitlines()
    assert cause in line


def test_stops_cleanly_survives_kill_9_and_keeps_its_data():
    # The path is too long for a Unix socket, so the fallback socket folder is tested too.
    with fresh_service(name=" ドボン, " + "long" * 20) as service:
        aki = service.start().guest()
        port = service.address.rpartition(":")[2]
        create = {"json": {"pace": "correspondence"}, "headers": {"Idempotency-Key": "k"}}
        game = aki.post("/games", **create).json()["id"]
        key = (service.data_dir / "secret-key").read_text()

        def restart_after(end):
            processes = service.processes()
            end(processes)
            service.process.communicate(timeout=60)
            code = service.process.returncode
            if code == 0:
                assert not any(map(is_alive, processes))
            service.start(port)
            assert not any(map(is_alive, processes))
            assert service.client(aki.token).post("/games", **create).json()["id"] == game
            return code

        def kill_all(processes):
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.kill()

        assert restart_after(lambda processes: processes[0].send_signal(signal.SIGINT)) == 0
        assert restart_after(lambda processes: processes[0].kill()) == -signal.SIGKILL
        assert restart_after(kill_all) == -signal.SIGKILL
        assert (service.data_dir / "secret-key").read_text() == key
        assert stat.S_IMODE((service.data_dir / "secret-key").stat().st_mode) == 0o600

        processes = service.processes()
        service.stop()
        assert not any(map(is_alive, processes))
        assert service.run("verify").stdout == "No faults; 1 game(s) checked.\n"


def test_a_part_that_dies_is_started_again():
    with fresh_service() as service:
        aki = service.start(0, "--web=2").guest()
        assert sum("web" in process.cmdline() for process in service.processes()) == 2
        for name in ("timers", "postgres"):
            service.part(name).kill()
        body = {"players": 2, "bots": ["easy"], "break_seconds": 1}
        eventually(lambda: aki.post("/games", json=body).status_code == 201)
        eventually(lambda: service.sql("SELECT 1 FROM games_round"))


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as busy, fresh_service() as service:
        port = busy.getsockname()[1]
        assert_one_line(service.run("serve", "--port", str(port)), f"port {port} is already in use")
        assert not service.data_dir.exists()


def test_a_data_folder_in_use_gets_one_line(service):
    assert_one_line(service.run("serve", "--port", "0"), "another dobon is using the data folder")


@pytest.mark.parametrize("below", ["", "data"])
def test_a_file_in_place_of_the_data_folder_gets_one_line(tmp_path, below):
    (tmp_path / "file").touch()
    finished = Service(tmp_path / "file" / below).run("serve", "--port", "0")
    assert_one_line(finished, "cannot use the data folder")


def test_a_closed_parent_folder_is_reported_and_left_closed(tmp_path):
    closed = tmp_path / "closed"
    mode = 0o700 if os.geteuid() == 0 else 0o500
    closed.mkdir(mode)
    assert_one_line(Service(closed / "data").run("serve", "--port", "0"), "cannot use the data")
    assert stat.S_IMODE(closed.stat().st_mode) == mode


@pytest.mark.parametrize(
    ("url", "cause"),
    [("sqlite:///dobon.db", "postgres://"), ("postgres://%2Fnowhere/dobon", "cannot reach")],
)
def test_an_unusable_database_url_gets_one_line(url, cause):
    with fresh_service(DATABASE_URL=url) as service:
        assert_one_line(service.run("serve", "--port", "0"), cause)


def test_a_malformed_broker_url_gets_one_line():
    with fresh_service(CELERY_BROKER_URL="redis://:se/cret@127.0.0.1") as service:
        assert_one_line(service.run("serve", "--port", "0"), "write / as %2F")


def test_dbshell_needs_no_psql_on_the_machine(service, tmp_path):
    query = ["--no-psqlrc", "--tuples-only", "--command=SELECT current_database()"]
    shell = Service(service.data_dir, PATH=str(tmp_path)).run("dbshell", "--", *query)
    assert shell.stdout.split() == ["dobon"], shell.stderr


def test_someone_elses_postgres_folder_is_left_alone():
    with fresh_service() as service:
        theirs = service.data_dir / "postgres"
        theirs.mkdir(parents=True)
        before = theirs.stat()
        assert_one_line(service.run("serve", "--port", "0"), "was not made by Dobon")
        assert theirs.stat() == before


def test_verify_makes_no_database_of_a_mistyped_folder():
    with fresh_service() as service:
        assert_one_line(service.run("verify"), "holds no database yet")
        assert not service.data_dir.exists()


def test_a_14_day_deadline_fires_once_after_restarts_and_an_emptied_broker(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(TWO_WEEKS_AGO)
    time_outs = "SELECT 1 FROM games_move WHERE action->>'type' = 'time_out'"
    with fresh_service() as service:
        service.start()
        with service.another_web_process(PYTHONPATH=str(tmp_path)) as past:
            days = {"pace": "correspondence", "turn_seconds": 14 * 86_400}
            path = idle_game(past.guest(), past.guest(), **days)

        # Mark the timer task as sent, then lose it: kill the worker and empty the broker.
        service.sql("UPDATE games_game SET alarmed_at = now()")
        service.part("timers").kill()
        service.sql("DELETE FROM pgmq.q_timers")
        eventually(lambda: service.sql(time_outs))

        service.stop()
        service.start()  # returns once a new worker has swept
        assert len(service.sql(time_outs)) == 1
        assert service.client().get(path).json()["prompt"]["waiting_on"] == [1]
        assert service.run("verify").stdout.startswith("No faults")
