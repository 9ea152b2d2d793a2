"""What `dobon serve` does about a part that is away for a while."""

import signal
import subprocess

from tests.support.served_games import idle_game
from tests.support.service import eventually, fresh_service, is_alive, killed

BACKLOG = "SELECT pgmq.send('timers', '{}'::jsonb) FROM generate_series(1, 1000)"


def break_postgres(service):
    """Kills PostgreSQL, and returns the file that keeps it from starting."""
    settings = service.data_dir / "postgres" / "postgresql.auto.conf"
    settings.write_text("no_such_setting = 1\n")
    service.part("postgres").kill()
    return settings


def test_serve_outlasts_a_backlog_and_a_postgres_that_cannot_start():
    with fresh_service() as service:
        log = service.start(stderr=subprocess.PIPE).process.stderr
        lines = []

        def await_line(text):
            for line in log:
                lines.append(line)
                if text in line:
                    return line
            raise AssertionError(f"serve has exited: {lines}")

        def bots_play():
            game = idle_game(service.guest(), bots=["easy"], break_seconds=1).rpartition("/")[2]
            eventually(lambda: service.sql("SELECT 1 FROM games_round WHERE game_id = %s", game))

        with killed(service, service.part("timers")):
            service.sql(BACKLOG)  # a worker that read one of these would fail on it
        eventually(lambda: not service.sql("SELECT 1 FROM pgmq.q_timers LIMIT 1"))

        settings = break_postgres(service)
        assert "postgresql.auto.conf" in await_line("PostgreSQL did not start")
        settings.write_text("")
        await_line("PostgreSQL has started")
        bots_play()
        assert sum("worker timers stopped" in line for line in lines) == 1

        processes = service.processes()
        break_postgres(service)
        await_line("PostgreSQL did not start")
        service.process.send_signal(signal.SIGINT)
        assert service.process.wait(60) == 0
        assert not any(map(is_alive, processes))

        (line,) = service.run("serve", "--port", "0").stderr.splitlines()
        assert "postgresql.auto.conf" in line
