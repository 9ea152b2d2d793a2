"""Which requests get a thread while others are stuck in their views."""

import asyncio
import json
import sys
import threading
from uuid import uuid4

import pytest
from django.http import HttpResponse
from django.urls import re_path

from dobon_project.server import admission
from dobon_project.server.wsgi_bridge import WsgiBridge
from tests.support.service import eventually

GAME, OTHER_GAME = (f"/api/v1/games/{uuid4()}" for _ in range(2))


def view(request):
    request.META["asgi.scope"]["in_view"]()
    return HttpResponse()


urlpatterns = [re_path("", view)]


class Server:
    """A bridge with eight ordinary threads. `served` lists the requests that reached a view."""

    def __init__(self):
        self.bridge = WsgiBridge(8)
        self.served = []
        self._unstuck = threading.Event()
        self._stuck = []

    async def send(self, request, token=None, *, body=b"", headers=(), stuck=False):
        def in_view():
            self.served.append(token)
            assert not stuck or self._unstuck.wait(60)

        method, path = request.split()
        authorization = [(b"authorization", f"Bearer {token}".encode())] if token else []
        scope = {"method": method, "path": path, "query_string": b"", "http_version": "1.1"}
        scope |= {"headers": [*authorization, *headers], "in_view": in_view}
        return await self.bridge.handle(scope, body)

    async def stick(self, request, tokens):
        """Sends a request with each token. Those that reach the view stay there."""
        self._stuck += [asyncio.create_task(self.send(request, t, stuck=True)) for t in tokens]
        await asyncio.sleep(0)

    async def serves(self, request, token=None, **options):
        return (await asyncio.wait_for(self.send(request, token, **options), 60)).status == 200

    async def unstick(self):
        self._unstuck.set()
        return {response.status for response in await asyncio.gather(*self._stuck)}


@pytest.fixture
def run(settings):
    settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, []

    async def run(scenario):
        server = Server()
        try:
            await scenario(server)
        finally:
            statuses = await server.unstick()
        assert statuses == {200}

    return lambda scenario: asyncio.run(run(scenario))


def many(name):
    return [f"{name}{number}" for number in range(20)]


def test_a_stuck_game_holds_one_thread_for_writes_and_one_for_reads(run):
    async def scenario(server):
        game_id = GAME.rpartition("/")[2]
        await server.stick(f"POST {GAME}/moves", many("writer"))
        await server.stick(f"POST /api/v1/games/{game_id.upper()}/join/", many("joiner"))
        await server.stick(f"DELETE /api/v1/me/invitations/{game_id}", many("invited"))
        await server.stick(f"GET {GAME}", many("reader"))
        assert await server.serves(f"POST {OTHER_GAME}/moves", "other")
        assert set(server.served) <= {"writer0", "reader0", "other"}

    run(scenario)


def test_watchers_do_not_delay_a_move(run):
    async def scenario(server):
        await server.stick(f"GET {GAME}/events", many("watcher"))
        assert await server.serves(f"POST {GAME}/moves", "player")

    run(scenario)


def test_one_client_holds_two_threads_and_no_slot_of_a_game_that_it_waits_for(run):
    async def scenario(server):
        await server.stick("POST /api/v1/games", ["greedy", " greedy"] * 10)
        await server.stick(f"POST {GAME}/moves", ["greedy"] * 20)
        assert await server.serves(f"POST {GAME}/moves", "player")
        assert len(server.served) <= 3

    run(scenario)


@pytest.mark.parametrize("token", ["player", None])
def test_a_client_that_waits_for_one_game_is_served_at_another(run, token):
    async def scenario(server):
        await server.stick(f"GET {GAME}", [token] * 40)
        assert await server.serves(f"GET {OTHER_GAME}", token)

    run(scenario)


@pytest.mark.parametrize(
    "wanted", [f"POST {GAME}/moves", f"GET {GAME}/export"], ids=["move", "export"]
)
def test_clients_take_turns(run, wanted):
    async def scenario(server):
        await server.stick(wanted, ["greedy"] * 20 + ["patient"])
        await server.unstick()
        assert server.served.index("patient") == 1

    run(scenario)


def test_each_kind_of_work_waits_only_for_its_own_kind(run):
    kinds = ["POST /api/v1/login", f"GET {GAME}/export", f"GET {GAME}/hint", "GET /api/v1/me"]

    for kind in kinds:

        async def scenario(server, kind=kind):
            for other in set(kinds) - {kind}:
                await server.stick(other, many("client"))
            assert await server.serves(kind, "client0")
            assert await server.serves("GET /healthz")

        run(scenario)


def test_a_refused_request_gets_a_problem_that_a_page_can_read(run, monkeypatch):
    async def scenario(server):
        await server.stick(f"POST {GAME}/moves", ["first"])
        origin = [(b"origin", b"https://cards.example")]
        response = await server.send(f"POST {GAME}/moves", "second", headers=origin)
        assert (response.status, json.loads(response.body)["code"]) == (503, "unavailable")
        assert set(response.headers) >= {
            (b"content-type", b"application/problem+json"),
            (b"retry-after", b"1"),
            (b"access-control-allow-origin", b"*"),
        }
        assert "second" not in server.served

    monkeypatch.setattr(admission, "MAX_WAIT_SECONDS", 0)
    run(scenario)


def test_the_gil_is_handed_over_sooner_only_while_cpu_bound_work_runs(run):
    async def scenario(server):
        await server.stick(f"GET {GAME}/export", ["reader"])
        await asyncio.to_thread(eventually, lambda: server.served, every=0.001)
        assert await server.serves(f"GET {GAME}/hint", "player")
        assert sys.getswitchinterval() < usual

    usual = sys.getswitchinterval()
    run(scenario)
    assert sys.getswitchinterval() == pytest.approx(usual, abs=2e-6)
