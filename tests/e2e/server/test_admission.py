"""Requests that are stuck, or slow to read, under the real server."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from dobon_project.embedded.datadir import DataDir
from tests.support.service import eventually


def new_game(host, **settings):
    created = host.post("/games", json={"pace": "correspondence", **settings})
    return created.raise_for_status().json()["id"]


def test_requests_for_a_locked_game_take_one_thread_and_others_are_served(service):
    def blocked():
        return service.sql("SELECT count(*) FROM pg_locks WHERE NOT granted")[0][0]

    guests = [service.guest() for _ in range(12)]
    locked, free = new_game(guests[0], players=8), new_game(guests[0], players=8)
    host = str(DataDir(service.data_dir).socket_dir)
    with (
        ThreadPoolExecutor(len(guests)) as pool,
        psycopg.connect(host=host, port=5432, user="dobon", dbname="dobon") as stuck,
    ):
        stuck.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [locked])
        joins = [pool.submit(guest.post, f"/games/{locked}/join") for guest in guests[1:]]
        eventually(blocked)
        assert guests[1].post(f"/games/{free}/join").status_code == 200
        assert service.client().get(f"{service.address}/healthz").status_code == 200
        assert blocked() <= 1
        assert not all(join.done() for join in joins)
    assert 200 in {join.result().status_code for join in joins}


def test_a_long_export_arrives_in_chunks_and_its_reader_delays_no_other(service):
    guest, rules = service.guest(), {"barred_ranks": list(range(1, 14)), "jokers": 0}
    rules |= {"empty_stock": "reshuffle", "hand_limit": None}
    path = f"/games/{new_game(guest, players=8, bots=['easy'] * 7, house_rules=rules)}"
    guest.post(f"{path}/leave").raise_for_status()
    eventually(lambda: guest.get(path).json()["outcome"])
    with guest.stream("GET", f"{path}/export") as unread:
        export = guest.get(f"{path}/export")
        assert export.headers["Transfer-Encoding"] == "chunked"
        assert export.headers["Content-Encoding"] == "gzip"
        assert export.json()["log"][-1]["events"][-1]["type"] == "game_ended"
        assert unread.read() == export.content
