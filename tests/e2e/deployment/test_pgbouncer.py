"""A real service behind PgBouncer. One test has most of it, as a service starts slowly."""

from contextlib import ExitStack

import psycopg
import pytest

from dobon_project.config.database import database_settings
from dobon_project.core.db.backend.base import DatabaseWrapper
from tests.support.pgbouncer import NEEDS_PGBOUNCER, pgbouncer, pooled_database
from tests.support.served_games import idle_game, move
from tests.support.service import eventually, fresh_service, frozen
from tests.support.streams import stream

pytestmark = NEEDS_PGBOUNCER

DEFAULT_POOL_SIZE = 20
WEB_PROCESS_SIGNS = """SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock'
    UNION ALL SELECT 1 FROM pg_stat_activity WHERE application_name = 'dobon-heartbeat'"""


@pytest.fixture(scope="module")
def database():
    with pooled_database() as database:
        yield database


def test_a_service_works_in_session_mode_with_the_default_settings(database):
    with fresh_service(DATABASE_URL=database.url) as service:
        aki, ben = service.start().guest(), service.guest()
        a_deadline_fires_and_reaches_a_stream(aki, ben)
        a_locked_row_times_out_and_a_full_pool_is_no_outage(database, aki, ben)
        a_frozen_database_gives_503(database, aki)
        eventually(lambda: len(database.sql(WEB_PROCESS_SIGNS)) == 2)
    # PgBouncer keeps the sessions open, but they no longer say that a web process is up.
    eventually(lambda: not database.sql(WEB_PROCESS_SIGNS))


def a_deadline_fires_and_reaches_a_stream(aki, ben):
    path = idle_game(aki, ben, turn_seconds=2)
    with stream(ben, f"{path}/stream", 0) as updates:
        assert any(e["type"] == "timed_out" for update in updates for e in update.data["events"])
    ben.post(f"{path}/leave").raise_for_status()


def a_locked_row_times_out_and_a_full_pool_is_no_outage(database, aki, ben):
    path = idle_game(aki, ben)
    with ExitStack() as stack:
        stuck = stack.enter_context(psycopg.connect(database.url))
        stuck.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [path.split("/")[-1]])
        for _ in range(DEFAULT_POOL_SIZE):  # those that find the pool full wait in its queue
            other = psycopg.connect(database.url)
            stack.callback(other.close)
            other.pgconn.send_query(b"SELECT")
        # Three lock time-outs outlast the probe that the first of them sets off.
        for _ in range(3):
            assert aki.post(f"{path}/moves", json={"type": "draw"}).status_code == 503
        assert aki.get("/me").status_code == 200
    move(aki, path, "draw")


def a_frozen_database_gives_503(database, aki):
    with frozen(*database.postgres_processes()):
        assert aki.get("/me/games").json()["code"] == "unavailable"
    eventually(lambda: aki.get("/me/games").is_success)


def test_spare_connections_go_back_to_the_pooler_for_other_processes(database):
    settings = database_settings(database.url) | {"TIME_ZONE": None}
    settings["OPTIONS"]["pool"] = {"min_size": 1, "max_size": 2}
    django = DatabaseWrapper(settings, alias="pooled")
    with django.pool as pool:
        with pool.connection(), pool.connection():
            assert pool.get_stats()["pool_size"] == 2
        eventually(lambda: pool.get_stats()["pool_size"] == 1)
    django.close_pool()


def test_transaction_mode_is_named_as_the_fault(database):
    with (
        pgbouncer(database.data, port=6433, pool_mode="transaction") as url,
        fresh_service(DATABASE_URL=url) as service,
    ):
        refused = service.run("serve", "--port", "0")
    assert refused.returncode == 1
    (line,) = refused.stderr.splitlines()
    assert line.endswith("set its pool_mode to session")
