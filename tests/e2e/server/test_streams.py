"""Event streams and long polls, from real web processes."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.served_games import idle_game, move
from tests.support.service import eventually
from tests.support.streams import stream


@pytest.fixture
def aki(service):
    return service.guest()


@pytest.fixture
def ben(service):
    return service.guest()


def test_each_device_and_watcher_gets_its_own_share_of_a_move(service, aki, ben):
    path = idle_game(aki, ben)
    with ExitStack() as open_streams:
        viewers = (aki, service.client(aki.token), ben, service.client())
        streams = [open_streams.enter_context(stream(v, f"{path}/stream")) for v in viewers]
        openings = [next(each) for each in streams]
        seq = openings[0].data["game"]["seq"]
        assert {(m.id, m.event, len(m.data["events"])) for m in openings} == {
            (str(seq), "update", 0)
        }

        move(aki, path, "draw")
        for viewer, each in zip(viewers, streams, strict=True):
            pushed, polled = next(each), viewer.get(f"{path}/events?after={seq}").json()
            assert pushed.id == str(seq + 2)
            assert pushed.data["events"] == polled["events"]
            assert pushed.data["game"]["you"] == polled["game"]["you"]
            assert ("KD" in str(pushed.data)) == (viewer in viewers[:2])


def test_the_headers_stop_proxies_buffering(aki, ben):
    with aki.stream("GET", f"{idle_game(aki, ben)}/stream") as response:
        assert response.headers["Content-Type"] == "text/event-stream"
        assert response.headers["X-Accel-Buffering"] == "no"
        assert "no-transform" in response.headers["Cache-Control"]


def test_resuming_goes_by_the_header_before_the_query_and_pages_a_backlog(aki, ben):
    path = idle_game(aki, players=3)
    for _ in range(110):
        ben.post(f"{path}/join")
        ben.post(f"{path}/leave")
    with stream(aki, f"{path}/stream?after=0", last_event_id=5) as updates:
        first, second = next(updates), next(updates)
    assert [(m.id, m.data["more"]) for m in (first, second)] == [("205", True), ("221", False)]
    assert [e["seq"] for m in (first, second) for e in m.data["events"]] == list(range(6, 222))


def test_a_watcher_who_sits_down_starts_seeing_a_hand(aki, ben):
    path = idle_game(aki)
    with stream(ben, f"{path}/stream") as updates:
        assert next(updates).data["game"]["you"] is None
        ben.post(f"{path}/join")
        assert next(updates).data["game"]["you"]["hand"] == ["KH", "QH", "JH", "10H"]


def test_a_finished_games_stream_ends_and_then_says_not_to_come_back(aki):
    path = idle_game(aki, bots=["easy"])
    with stream(aki, f"{path}/stream?after=0") as updates:
        aki.post(f"{path}/leave")
        *_, last = updates
    assert last.data["events"][-1]["type"] == "game_ended"
    assert aki.get(f"{path}/stream", headers={"Last-Event-ID": last.id}).status_code == 204
    assert aki.get(f"{path}/stream", headers={"Last-Event-ID": "x"}).json()["code"] == "invalid"


def test_a_move_sent_to_one_process_reaches_a_stream_on_another(service, aki, ben):
    path = idle_game(aki, ben)
    ticket = ben.post("/me/stream-tickets").json()["ticket"]
    with (
        service.another_web_process() as other,
        stream(other.client(), f"{path}/stream?ticket={ticket}") as updates,
    ):
        assert next(updates).data["game"]["you"]["seat"] == 1
        move(aki, path, "play", card="KS")
        assert next(updates).data["events"][0]["card"] == "KS"
        other.stop()
        assert list(updates) == [], "stopping a process ends its streams properly"
    assert other.output == ("", ""), "no stream ticket, token or warning is logged"


def test_nothing_is_missed_or_repeated_when_the_listen_connection_drops(service, aki, ben):
    path = idle_game(aki, ben)
    listeners = "FROM pg_stat_activity WHERE application_name = 'dobon-listen'"
    with stream(ben, f"{path}/stream") as updates:
        seq = next(updates).data["game"]["seq"]
        eventually(lambda: service.sql(f"SELECT pg_terminate_backend(pid, 5000) {listeners}"))
        move(aki, path, "draw")
        missed = next(updates).data["events"]
        move(aki, path, "pass")
        assert [e["seq"] - seq for e in missed + next(updates).data["events"]] == [1, 2, 3, 4]


def test_a_revoked_or_expired_tokens_streams_close_and_no_others(service, aki, ben):
    path = idle_game(aki, ben)

    def reader(**details):
        made = aki.post("/me/tokens", json={"name": "x", "scopes": ["read"], **details}).json()
        return service.client(made["token"])

    revoked = reader()
    expiring = reader(expires_at=(datetime.now(UTC) + timedelta(seconds=6)).isoformat())
    with (
        stream(expiring, f"{path}/stream") as until_expiry,
        stream(revoked, f"{path}/stream") as game_updates,
        stream(revoked, "/me/stream") as notifications,
        stream(aki, f"{path}/stream") as kept,
    ):
        ending = (game_updates, notifications, until_expiry)
        for opened in (*ending, kept):
            next(opened)
        revoked.post("/logout").raise_for_status()
        assert [list(ended) for ended in ending] == [[], [], []]
        move(aki, path, "draw")
        assert next(kept).data["events"][0]["type"] == "cards_drawn"


def test_a_long_poll_returns_with_the_first_event_or_with_none(aki, ben):
    path = idle_game(aki, ben)
    seq = aki.get(path).json()["seq"]
    assert ben.get(f"{path}/events?after={seq}&wait=0.2").json()["events"] == []
    # More polls than the server has threads or connections.
    with ThreadPoolExecutor(30) as pool:
        polls = [pool.submit(ben.get, f"{path}/events?after={seq}&wait=30") for _ in range(30)]
        aki.get(f"{path}/events?after={seq}&wait=1")
        assert not any(poll.done() for poll in polls)
        move(aki, path, "draw")
    assert {poll.result().json()["events"][0]["seq"] for poll in polls} == {seq + 1}
    for wait in ("31", "nan", "-1"):
        assert ben.get(f"{path}/events?wait={wait}").json()["code"] == "invalid"


def test_the_account_stream_carries_live_moves_and_resumes(aki, ben):
    def ids_and_types(notifications, count):
        return [(m.id, m.data["type"]) for m in (next(notifications) for _ in range(count))]

    with stream(ben, "/me/stream") as notifications:
        path = idle_game(aki, ben)
        move(aki, path, "play", card="KS")
        assert ids_and_types(notifications, 2) == [("1", "game_started"), (None, "your_move")]
    idle_game(ben, aki, pace="correspondence")
    with stream(ben, "/me/stream", last_event_id=1) as notifications:
        assert ids_and_types(notifications, 3) == [
            ("2", "game_started"),
            ("3", "your_move"),
            (None, "your_move"),
        ]


def test_an_idle_stream_has_a_heartbeat_and_a_client_that_stops_reading_is_dropped(
    service, aki, ben
):
    """The two share a test, because each takes some seconds of real time."""
    busy, quiet = idle_game(aki, players=3), idle_game(aki, ben)
    address, web = urlsplit(service.address), service.part("web")
    with aki.stream("GET", f"{quiet}/stream") as idle, socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect((address.hostname, address.port))
        stalled.sendall(f"GET /api/v1{busy}/stream HTTP/1.1\r\nHost: x\r\n\r\n".encode())

        def is_connected():
            peers = [c.raddr for c in web.net_connections() if c.status == psutil.CONN_ESTABLISHED]
            return stalled.getsockname() in peers

        eventually(is_connected)
        for _ in range(250):
            ben.post(f"{busy}/join")
            ben.post(f"{busy}/leave")
        eventually(lambda: not is_connected())
        assert ": heartbeat" in idle.iter_lines()


def test_the_account_stream_opens_with_a_game_that_waits_after_a_draw(aki, ben):
    game = move(aki, idle_game(aki, ben), "draw")["id"]
    with stream(aki, "/me/stream") as notifications:
        assert next(notifications).data["game"] == game
