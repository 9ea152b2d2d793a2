"""The application under servers other than `dobon web`."""

import re
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

from tests.support.served_games import idle_game, move
from tests.support.service import ROOT, Site, eventually, fresh_service, killed
from tests.support.streams import stream

UVICORN = "-m uvicorn dobon_project.asgi:application --port=0 --no-access-log"
UVICORN += " --timeout-graceful-shutdown=1"
ASGI_SERVERS = {"uvicorn": UVICORN, "without lifespan": f"{UVICORN} --lifespan=off"}
SERVERS = {**ASGI_SERVERS, "runserver": "manage.py runserver 0 --noreload --skip-checks"}


@pytest.fixture(scope="module")
def service():
    """A database that has been served before, with its workers running and no web process."""
    with fresh_service(DOBON_METRICS_TOKEN="sesame") as service:
        service.start()
        eventually(lambda: service.sql("SELECT 1 FROM games_presence"))
        with killed(service, service.part("web")):
            yield service


@contextmanager
def serving(service, command, **environment):
    arguments = [sys.executable, *command.split()]
    with subprocess.Popen(arguments, cwd=ROOT, env=service.environment | environment) as server:

        def port():
            assert server.poll() is None, "the server exited"
            sockets = psutil.Process(server.pid).net_connections()
            return next((s.laddr.port for s in sockets if s.status == psutil.CONN_LISTEN), None)

        site = Site()
        site.process = server
        try:
            site.address = f"http://127.0.0.1:{eventually(port)}"
            yield site
        finally:
            server.terminate()


def time_outs(service, path):
    """Read from the database, because a request would itself settle the deadline."""
    query = "SELECT 1 FROM games_move WHERE game_id = %s AND action->>'type' = 'time_out'"
    return service.sql(query, path.split("/")[-1])


@pytest.mark.parametrize("server", SERVERS)
def test_deadlines_fire(service, server):
    with serving(service, SERVERS[server]) as site:
        path = idle_game(site.guest(), site.guest(), turn_seconds=1)
        eventually(lambda: time_outs(service, path))


def test_the_heartbeat_starts_before_any_request(service):
    ((before,),) = service.sql("SELECT clock_timestamp()")
    with serving(service, UVICORN):
        eventually(lambda: service.sql("SELECT 1 FROM games_presence WHERE at > %s", before))


@pytest.mark.parametrize("server", ASGI_SERVERS)
def test_streams_request_ids_and_metrics_work(service, server):
    with serving(service, SERVERS[server]) as site:
        aki, ben = site.guest(), site.guest()
        path = idle_game(aki, ben)
        with stream(ben, f"{path}/stream") as updates:
            next(updates)
            move(aki, path, "draw")
            assert next(updates).data["events"][0]["type"] == "cards_drawn"
        assert aki.get("/me", headers={"X-Request-Id": "abc"}).headers["X-Request-Id"] == "abc"

        def own_metrics():
            page = site.client("sesame").get(f"{site.address}/metrics").text
            return [line for line in page.splitlines() if f"-{site.process.pid}-" in line]

        assert eventually(own_metrics)


def test_dobon_trusted_proxies_applies(service):
    headers = {"X-Forwarded-Proto": "https"}
    settings = {"DOBON_HSTS_SECONDS": "60", "DOBON_TRUSTED_PROXIES": "127.0.0.1"}
    with serving(service, f"{UVICORN} --no-proxy-headers", **settings) as site:
        assert "Strict-Transport-Security" in site.client().get("/games", headers=headers).headers


def offer_h2c(client, content):
    headers = {"Connection": "Upgrade, close", "Upgrade": "h2c"}
    return client.post("/games", content=content, headers=headers).json()


def test_the_documented_command_declines_an_upgrade_and_reads_the_body(service):
    manual = (ROOT / "docs/running.md").read_text()
    (command,) = re.findall(r"^\.venv/bin/(uvicorn .*)", manual.replace("\\\n", ""), re.MULTILINE)
    with serving(service, f"-m {command} --port=0") as site:
        assert offer_h2c(site.guest(), b'{"players": 2}')["players"] == 2


def test_a_body_that_uvicorns_own_protocol_drops_is_not_taken_for_an_empty_one(service):
    with serving(service, UVICORN) as site:
        aki = site.guest()
        for content in (b'{"players": 2}', iter([b'{"players": 2}'])):  # the second goes in chunks
            assert "did not all arrive" in offer_h2c(aki, content)["detail"]


def test_it_exits_with_a_stream_open(service):
    with serving(service, UVICORN) as site:
        aki = site.guest()
        with suppress(httpx.TransportError), aki.stream("GET", "/me/stream") as events:
            site.process.terminate()
            events.read()
        site.process.wait(60)
    heartbeats = "SELECT 1 FROM pg_stat_activity WHERE application_name = 'dobon-heartbeat'"
    eventually(lambda: not service.sql(heartbeats))
