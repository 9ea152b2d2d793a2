"""Announcements between real processes, and the poll that makes up for lost ones."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import psycopg
import pytest
import redis

from dobon_project.embedded.datadir import DataDir
from tests.support.served_games import idle_game, move
from tests.support.service import Service, eventually, needs
from tests.support.streams import stream

WITHOUT_POLL = "from dobon_project.core.realtime import version_poll as p; p.POLL_SECONDS = 3600"
DYING_AFTER_COMMIT = (
    "import os; from dobon_project.core.realtime.sender import Sender;"
    "Sender.add = lambda *_: os.kill(os.getpid(), 9)"
)
ANNOUNCING_AROUND_A_FORK = """
import os
from dobon_project.core.realtime.announce import announce
announce("test:before")
if child := os.fork():
    os.waitpid(child, 0)
announce("test:parent" if child else "test:child")
"""


def web_process(service, patch="pass", **environment):
    dobon = (sys.executable, "-c", f"{patch}; from dobon_project.cli import main; main()")
    return Service(service.data_dir, dobon=dobon).another_web_process(**environment)


@contextmanager
def redis_server(port):
    """Yields a client of a new Redis server, which is killed afterwards."""
    options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--requirepass", "p@ss"]
    client = redis.Redis("127.0.0.1", port, password="p@ss", retry=None)

    def answers():
        with suppress(redis.ConnectionError):
            return client.ping()

    with subprocess.Popen(["redis-server", *options], stdout=subprocess.DEVNULL) as server, client:
        try:
            eventually(answers)
            yield client
        finally:
            server.kill()


def unused_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def next_event(updates):
    return next(updates).data["events"][0]["type"]


def test_notify_alone_carries_a_move_to_another_process(service):
    aki, ben = service.guest(), service.guest()
    path = idle_game(aki, ben)
    listeners = "SELECT pid FROM pg_stat_activity WHERE query = 'LISTEN dobon'"
    others = set(service.sql(listeners))
    with (
        web_process(service, WITHOUT_POLL) as web,
        stream(web.client(), f"{path}/stream") as updates,
    ):
        next(updates)
        eventually(lambda: set(service.sql(listeners)) - others)
        for action, event in (("draw", "cards_drawn"), ("pass", "turn_passed")):
            move(aki, path, action)
            assert next_event(updates) == event


def test_a_move_whose_process_died_before_announcing_it_reaches_every_kind_of_client(service):
    aki, ben = service.guest(), service.guest()
    path = idle_game(aki, ben)
    seq = aki.get(path).json()["seq"]
    with (
        ThreadPoolExecutor() as pool,
        stream(ben, f"{path}/stream") as updates,
        stream(ben, "/me/stream") as notifications,
    ):
        # The client gives up before the poll would end by itself.
        long_poll = pool.submit(ben.get, f"{path}/events?after={seq}&wait=30", timeout=29)
        next(updates)
        with web_process(service, DYING_AFTER_COMMIT) as web, pytest.raises(httpx.TransportError):
            move(web.client(aki.token), path, "play", card="KS")
        assert next(updates).data["events"][0]["card"] == "KS"
        assert long_poll.result().json()["events"][0]["card"] == "KS"
        assert next(notifications).data["type"] == "your_move"


def test_a_process_and_its_fork_send_their_announcements_before_they_exit(service):
    host = str(DataDir(service.data_dir).socket_dir)
    with psycopg.connect(host=host, port=5432, user="dobon", autocommit=True) as database:
        database.execute("LISTEN dobon")
        assert service.run("shell", "-c", ANNOUNCING_AROUND_A_FORK).stderr == ""
        database.execute("SELECT")  # PostgreSQL sends the notifications before this returns
        words = " ".join(each.payload for each in database.notifies(timeout=0)).split()
    ours = sorted(word for word in words if word.startswith("test:"))
    assert ours == ["test:before", "test:child", "test:parent"]


@needs("redis-server")
def test_redis_carries_moves_and_streams_outlive_it(service):
    aki, ben, port = service.guest(), service.guest(), unused_port()
    path, broker = idle_game(aki, ben), {"CELERY_BROKER_URL": f"redis://:p%40ss@127.0.0.1:{port}/3"}

    def await_both_listeners(server):
        eventually(lambda: server.pubsub_numsub("dobon:3") == [(b"dobon:3", 2)])

    with (
        web_process(service, **broker) as polling,
        web_process(service, WITHOUT_POLL, **broker) as listening,
        stream(polling.client(), f"{path}/stream") as polled,
        stream(listening.client(ben.token), f"{path}/stream") as heard,
    ):
        next(polled), next(heard)
        with redis_server(port) as server:
            await_both_listeners(server)
            move(polling.client(aki.token), path, "draw")
            assert next_event(heard) == next_event(polled) == "cards_drawn"

        move(listening.client(aki.token), path, "pass")
        assert next_event(heard) == next_event(polled) == "turn_passed"

        with redis_server(port) as server:
            await_both_listeners(server)
            move(polling.client(ben.token), path, "draw")
            assert next_event(heard) == "cards_drawn"
            ben.post("/logout").raise_for_status()
            assert list(heard) == [], "a revocation still comes through PostgreSQL"
            polling.stop()
    assert "Live updates lost Redis" in polling.output[1]
