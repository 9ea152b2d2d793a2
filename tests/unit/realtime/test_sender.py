"""What the sender's thread does with announcements while its channel is slow, down or restarted."""

import os
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Event
from uuid import uuid4

import pytest

from dobon_project.core.realtime import sender as sender_module
from dobon_project.core.realtime.messages import decode, encode
from dobon_project.core.realtime.redis_channel import RedisChannel
from dobon_project.core.realtime.sender import MAX_PENDING_TOPICS, Sender


class FakeChannel:
    name = "the fake"

    def __init__(self):
        self.attempts = SimpleQueue()
        self.sent = []
        self.restarts = 0
        self.is_down = False
        self.answering = Event()
        self.answering.set()

    @contextmanager
    def sending(self):
        restarts = self.restarts

        def send(message):
            fails = self.is_down or restarts != self.restarts
            self.attempts.put(message)
            self.answering.wait()
            if fails:
                raise ConnectionError("refused")
            self.sent.append(message.partition(" ")[2])

        yield send


@pytest.fixture
def channel(monkeypatch):
    channel = FakeChannel()
    monkeypatch.setattr(sender_module, "announcement_channel", lambda: channel)
    monkeypatch.setattr(sender_module, "_RETRY_SECONDS", 0)
    monkeypatch.setattr(sender_module, "_FLUSH_SECONDS", 60)
    return channel


@pytest.fixture
def sender(channel):
    sender = Sender()
    yield sender
    sender.stop()


def add_and_await_attempt(sender, channel, topic):
    sender.add(topic, None)
    assert channel.attempts.get(timeout=60).endswith(topic)


@contextmanager
def frozen(sender, channel):
    channel.answering.clear()
    add_and_await_attempt(sender, channel, "first:1")
    yield
    channel.answering.set()


def test_waiting_announcements_are_sent_together_with_their_newest_versions(sender, channel):
    with frozen(sender, channel):
        for version in (5, 9, 7):
            sender.add("game:1", version)
            sender.add("account:1", None)
    sender.stop()
    assert channel.sent == ["first:1", "game:1 9 account:1"]


def test_the_backlog_is_bounded_and_each_message_fits_a_notify(sender, channel):
    with frozen(sender, channel):
        for _ in range(MAX_PENDING_TOPICS + 10):
            sender.add(f"account:{uuid4()}", 2**31)
    sender.stop()
    assert "".join(channel.sent).count("account:") == MAX_PENDING_TOPICS
    assert max(map(len, channel.sent)) < 7900


def test_a_restart_of_the_server_loses_nothing(sender, channel, caplog):
    add_and_await_attempt(sender, channel, "game:1")
    channel.restarts += 1
    sender.add("game:2", None)
    sender.stop()
    assert (channel.sent, caplog.messages) == (["game:1", "game:2"], [])


def test_an_outage_is_logged_once(sender, channel, caplog):
    channel.is_down = True
    add_and_await_attempt(sender, channel, "game:1")
    for number in range(2, 5):
        sender.add(f"game:{number}", None)
        while not channel.attempts.get(timeout=60).endswith(f"game:{number}"):
            pass
    channel.is_down = False
    sender.add("game:5", None)
    sender.stop()
    assert channel.sent[-1] == "game:5"
    assert caplog.messages == ["Announcements cannot reach the fake: refused"]


def test_a_message_is_read_by_every_process_but_its_sender(monkeypatch):
    (message,) = encode({"game:1": 12, "account:2": None, "game:3": 0})
    assert decode(message) == []
    monkeypatch.setattr(os, "getpid", lambda: 0)
    assert decode(message) == [("game:1", 12), ("account:2", None), ("game:3", 0)]
    assert decode("token:1 token:2") == [("token:1", None), ("token:2", None)]


def test_services_that_share_a_redis_server_have_a_channel_each():
    urls = ["redis://host", "redis://host/", "redis://host/0", "redis://:secret@host:6380/1"]
    assert [RedisChannel(url)._channel for url in urls] == [*["dobon:0"] * 3, "dobon:1"]
