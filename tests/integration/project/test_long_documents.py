"""Exports and the admin's log, which are read in batches however long they are."""

import asyncio
import json
import re
from random import Random

import msgspec
import pytest
from django import test

from accounts.models import Account
from dobon_project.core import streamed_json
from dobon_project.core.realtime.hub import Hub
from dobon_project.server.realtime_app import RealtimeApp
from dobon_project.server.wsgi_bridge import WsgiBridge
from games import rate_limits
from games.admin import games as admin
from games.export.format import Export, LogEntry
from games.models import Game, Move
from games.selectors import export
from games.selectors.games import players_by_id
from tests.support.client import Client
from tests.support.games import IDLE, stage, start
from tests.support.statements import recorded_statements


@pytest.fixture
def finished(aki, ben, clock):
    game = start(aki, players=3, bots=["easy"], break_seconds=1)
    game.players = [aki, ben]
    game.post(1, "join").ok()
    game.play_out(Random(1), clock)
    return game


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(export, "_BATCH_ENTRIES", 2)
    monkeypatch.setattr(streamed_json, "BATCH_ROWS", 2)
    monkeypatch.setattr(streamed_json, "CHUNK_BYTES", 100)


async def get(app, path, method="GET", *, reading=None, leaves=False):
    """The ASGI messages of the response. The client reads none until `reading` is set."""

    async def receive():
        if arriving:
            return arriving.pop()
        return {"type": "http.disconnect"} if leaves else await asyncio.Future()

    async def send(message):
        if reading:
            await reading.wait()
        sent.append(message)

    arriving, sent = [{"type": "http.request"}], []
    scope = {"method": method, "path": path, "query_string": b"", "http_version": "1.1"}
    await app({**scope, "headers": []}, receive, send)
    return sent


@pytest.mark.django_db(transaction=True)
def test_an_export_is_built_only_as_its_client_reads_it(finished, aki, small_batches):
    async def fetch_one_during_another():
        app, path = RealtimeApp(WsgiBridge(1), Hub()), f"/api/v1{finished.path}/export"
        reading = asyncio.Event()
        unread = asyncio.create_task(get(app, path, reading=reading))
        messages = await get(app, path)
        reading.set()
        assert await unread == messages
        assert len(await get(app, path, leaves=True)) == 2
        assert len(await get(app, path, "HEAD")) == 3
        return messages

    aki.patch("/me", username="akiko").ok()
    game = Game.objects.get()
    whole = Export(
        id=game.id,
        ranked=False,
        setup=game.read_setup(),
        players=tuple(players_by_id(player.id for player in finished.players).values()),
        log=tuple(map(LogEntry.of, game.log())),
    )
    opening, *chunks, end = asyncio.run(fetch_one_during_another())
    assert b"content-length" not in dict(opening["headers"])
    assert b"".join(chunk["body"] for chunk in chunks) == msgspec.json.encode(whole)
    assert len(chunks) >= game.log_length / 2
    assert not end.get("more_body")


def test_an_export_names_a_player_who_left_the_lobby(aki, ben):
    game = start(aki, ben, players=3)
    game.post(1, "leave").ok()
    game.post(0, "leave").ok()
    players = aki.get(f"{game.path}/export").ok()["players"]
    assert {player["username"] for player in players} == {"aki", "ben"}


def test_an_export_is_charged_by_its_length(finished, aki, settings):
    def statuses(client):
        return [client.get(f"{finished.path}/export").status for _ in range(3)]

    settings.THROTTLE, settings.LIMITS = True, [f"{rate_limits.EXPORT.name}=6/hour"]
    assert statuses(Client()) == [200, 200, 200]
    Game.objects.update(log_length=2000)
    assert statuses(aki) == [200, 200, 429]


def test_an_accounts_export_is_the_same_in_small_batches(aki, request):
    for _ in range(4):  # the clock stands still, so every `created_at` ties
        start(aki, bots=["easy"]).post(0, "leave").ok()
        aki.with_scopes("read")
    with recorded_statements() as few:
        whole = aki.get("/me/export").ok()
    request.getfixturevalue("small_batches")
    with recorded_statements() as many:
        assert aki.get("/me/export") == whole
    assert (len(whole["seats"]), len(whole["tokens"])) == (4, 5)
    assert len(many) > len(few)


def test_the_admin_shows_a_log_in_pages_and_hides_hands_until_the_end(aki, ben, monkeypatch):
    def later_pages():
        links = re.findall(r'href="([^"]+/log/\d+/)"', browser.get(path).text)
        assert test.Client().get(links[0]).status_code == 302
        return "\n".join(browser.get(link).text for link in links)

    monkeypatch.setattr(admin, "LOG_PAGE_ENTRIES", 2)
    game = stage(aki, ben, **IDLE).move(0, "draw").move(0, "play", "KS")
    browser, path = test.Client(), f"/admin/games/game/{game.id}/change/"
    browser.force_login(Account.objects.create_superuser("operator"))
    assert set(re.findall(r'"((?:10|[2-9AJQK])[SHDC])"', later_pages())) == {"7S", "KS"}
    game.post(0, "leave").ok()
    game.post(1, "leave").ok()
    numbers = [json.loads(line)[0] for line in later_pages().splitlines()]
    assert numbers == list(range(3, Move.objects.count() + 1))
    assert browser.get(f"/admin/games/game/{game.id}/log/{10**30}/").text == ""
