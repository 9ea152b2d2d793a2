"""Waking a process's own subscribers, by announcement and by the poll of versions."""

import asyncio
import time
from functools import wraps

import pytest

from dobon_project.core.realtime import version_poll
from dobon_project.core.realtime.announce import announce, announcing_to
from dobon_project.core.realtime.hub import Hub
from dobon_project.core.realtime.sender import Sender
from dobon_project.core.realtime.version_poll import poll_versions, wake_changed_topics

AT_ONCE, NEVER = 0, time.monotonic() + 3600


def on_event_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), 60))

    return run


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(Sender, "add", lambda *_: None)
    with announcing_to(hub := Hub()):
        yield hub


@on_event_loop
async def test_another_threads_announcement_brings_its_payload_or_else_its_version(hub):
    with hub.subscribe("game:1") as subscriber:
        assert await subscriber.wait(NEVER) == {"game:1": None}
        await asyncio.to_thread(announce, "game:2", 3, "for another game")
        await asyncio.to_thread(announce, "game:1", 5, "payload")
        assert await subscriber.wait(NEVER) == {"game:1": "payload"}
        await asyncio.to_thread(announce, "game:1", 7)
        assert await subscriber.wait(NEVER) == {"game:1": 7}


@on_event_loop
async def test_a_late_hint_does_not_hide_a_newer_one(hub):
    with hub.subscribe("game:1") as subscriber:
        await subscriber.wait(NEVER)
        hub.wake("game:1", 7, "newer")
        hub.wake("game:1", 5, "older")
        assert await subscriber.wait(NEVER) == {"game:1": None}


@on_event_loop
async def test_a_wait_outlasts_the_timer_of_the_wait_before(hub):
    with hub.subscribe("game:1") as subscriber:
        await subscriber.wait(NEVER)
        asyncio.get_running_loop().call_soon(hub.wake, "game:1")
        await subscriber.wait(time.monotonic() + 0.01)
        until = time.monotonic() + 0.03
        assert await subscriber.wait(until) == {}
        assert time.monotonic() >= until


@on_event_loop
async def test_the_poll_wakes_only_for_a_version_that_was_not_announced(hub):
    queries = {"game": lambda ids: dict.fromkeys(ids, 7)}
    with hub.subscribe("game:lost", "game:announced", "token:1") as older:
        hub.wake("game:lost", 5)
        hub.wake("game:announced", 7)
        await older.wait(NEVER)
        with hub.subscribe("game:lost"):
            assert await hub.read("game:lost", lambda: 7) == 7, "a newer subscriber is up to date"
            await wake_changed_topics(hub, queries)
        assert await older.wait(AT_ONCE) == {"game:lost": 7}
        await wake_changed_topics(hub, queries)
        assert await older.wait(AT_ONCE) == {}


@on_event_loop
async def test_the_poll_goes_on_after_an_error(hub, monkeypatch, caplog):
    monkeypatch.setattr(version_poll, "POLL_SECONDS", 0)
    answers = iter([{}, {"1": 7}])
    queries = {"game": lambda ids: {"1": next(answers, {"1": 7})["1"]}}
    polling = asyncio.create_task(poll_versions(hub, queries))
    with hub.subscribe("game:1") as subscriber:
        await subscriber.wait(NEVER)
        assert await subscriber.wait(NEVER) == {"game:1": 7}
    polling.cancel()
    assert "KeyError" in caplog.text
    assert not hub.has_subscribers.is_set()
