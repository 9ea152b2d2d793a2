"""Parts of a real service are killed or frozen, and come back."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import psutil
import psycopg
import pytest

from tests.support.served_games import idle_game, move
from tests.support.service import eventually, fresh_service, frozen, killed
from tests.support.streams import stream

TURN_SECONDS = 3
HEARTBEATS = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'dobon-heartbeat'"


@pytest.fixture(scope="module")
def service():
    with fresh_service() as service:
        yield service.start()
        assert service.run("verify").stdout.startswith("No faults")


def postgres(service):
    server = service.part("postgres")
    return [server, *server.children()]


def clock_actions(service, path):
    """The game's time-outs and clock restarts, read by SQL because a request would settle it."""
    query = """SELECT action->>'type' FROM games_move WHERE game_id = %s
        AND action->>'type' IN ('restart_clock', 'time_out') ORDER BY number"""
    with suppress(psycopg.OperationalError):
        return [action for (action,) in service.sql(query, path.split("/")[-1])]
    return []


def assert_unavailable(reply):
    assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")
    assert reply.headers["Retry-After"] == "1"


def test_the_workers_time_nobody_out_while_no_web_process_runs(service):
    path = idle_game(service.guest(), service.guest(), turn_seconds=TURN_SECONDS)
    with killed(service, service.part("web")):
        time.sleep(TURN_SECONDS + 0.5)
        assert "time_out" not in clock_actions(service, path)
    eventually(lambda: "time_out" in clock_actions(service, path))
    assert clock_actions(service, path)[0] == "restart_clock"


def test_a_killed_database_gives_503_and_then_every_part_recovers(service):
    aki, ben = service.guest(), service.guest()
    with ThreadPoolExecutor(8) as threads:  # so that the pool has several connections to go stale
        list(threads.map(lambda _: aki.get("/me").raise_for_status(), range(32)))
    slow = idle_game(aki, ben)
    with stream(ben, f"{slow}/stream") as updates:
        next(updates)
        path = idle_game(aki, ben, turn_seconds=TURN_SECONDS)
        with killed(service, *postgres(service)):
            assert_unavailable(aki.get("/me"))
            assert_unavailable(aki.post(f"{slow}/moves", json={"type": "draw"}))
            assert service.client().get(f"{service.address}/healthz").is_success
            time.sleep(TURN_SECONDS)
        assert eventually(lambda: clock_actions(service, path))[0] == "restart_clock"
        assert {aki.get("/me").status_code for _ in range(12)} == {200}
        move(aki, slow, "draw")
        assert next(updates).data["events"][0]["type"] == "cards_drawn"


def test_a_frozen_database_gives_503_and_costs_no_turn(service):
    aki, ben = service.guest(), service.guest()
    path = idle_game(aki, ben, turn_seconds=TURN_SECONDS)
    with frozen(*postgres(service)):
        time.sleep(TURN_SECONDS)
        assert_unavailable(aki.get(path))
    eventually(lambda: aki.get(path).status_code == 200)
    assert clock_actions(service, path)[0] == "restart_clock"


def test_a_move_that_cannot_be_written_costs_no_turn(service):
    aki, ben = service.guest(), service.guest()
    path = idle_game(aki, ben, turn_seconds=2)
    service.sql("""
        CREATE FUNCTION fill_disk() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER fill BEFORE INSERT ON games_move FOR EACH ROW EXECUTE FUNCTION fill_disk()
    """)
    try:
        assert_unavailable(aki.post(f"{path}/moves", json={"type": "draw"}))
    finally:
        service.sql("DROP FUNCTION fill_disk CASCADE")
    assert eventually(lambda: clock_actions(service, path))[0] == "restart_clock"


def test_a_locked_game_holds_up_no_other_and_costs_no_turn(service):
    aki, ben = service.guest(), service.guest()
    other, path = idle_game(aki, ben), idle_game(aki, ben, turn_seconds=2)
    with service.connect() as stuck, stuck.transaction():
        stuck.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [path.split("/")[-1]])
        assert_unavailable(aki.post(f"{path}/moves", json={"type": "draw"}))
        move(aki, other, "draw")
        time.sleep(1.2)
        assert len(aki.get("/me/games").raise_for_status().json()["results"]) == 2
    assert eventually(lambda: clock_actions(service, path))[0] == "restart_clock"


def test_a_frozen_web_process_costs_no_turn_while_another_runs(service):
    aki, ben = service.guest(), service.guest()
    with service.another_web_process() as other:
        other.client().get(f"{other.address}/healthz").raise_for_status()
        eventually(lambda: service.sql(HEARTBEATS) == [(2,)])
        path = idle_game(aki, ben, turn_seconds=2)
        with frozen(psutil.Process(other.process.pid)):
            assert eventually(lambda: clock_actions(service, path))[0] == "restart_clock"
    eventually(lambda: "time_out" in clock_actions(service, path))


def test_a_process_that_freezes_in_a_transaction_loses_its_locks(service):
    aki = service.guest()
    account_id = aki.get("/me").json()["id"]
    lock = "SELECT 1 FROM accounts_account WHERE id = %s FOR UPDATE"
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor(1) as thread, ExitStack() as stack:
        with service.connect() as first, first.transaction():
            first.execute(lock, [account_id])
            reply = thread.submit(aki.patch, "/me", json={"language": "ja"})
            eventually(lambda: first.execute(waiting).fetchall(), every=0.005)
            stack.enter_context(frozen(service.part("web")))
        # The frozen process now has the lock, and cannot commit.
        assert service.sql(lock, account_id) == [(1,)]
    assert_unavailable(reply.result())


def test_dead_connections_fail_no_request(service):
    aki = service.guest()
    pooled = "datname = 'dobon' AND application_name = '' AND pid <> pg_backend_pid()"
    service.sql(f"SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE {pooled}")
    assert {aki.get("/me").status_code for _ in range(12)} == {200}


def test_it_is_no_outage_when_only_the_workers_are_down(service):
    aki, ben = service.guest(), service.guest()
    eventually(lambda: aki.get(f"{service.address}/readyz").is_success)
    with frozen(service.part("beat")):
        path = idle_game(aki, ben, turn_seconds=TURN_SECONDS)
        time.sleep(TURN_SECONDS)
        assert clock_actions(service, path) == []
        move(ben, path, "draw")
        assert clock_actions(service, path) == ["time_out"]
