"""What ordinary HTTP clients send, with real clients where there is one, and otherwise as bytes."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import parse_headers
from urllib.parse import urlsplit

import pytest

from tests.support.served_games import idle_game, move
from tests.support.service import needs

BODY = b'{"players":2,"visibility":"private"}'
CHUNKS = b"4\r\n%s\r\n%x\r\n%s\r\n0\r\n\r\n" % (BODY[:4], len(BODY) - 4, BODY[4:])
LENGTH, CHUNKED = f"Content-Length: {len(BODY)}", "Transfer-Encoding: chunked"
H2C = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk"
WEBSOCKET = "Connection: Upgrade\r\nUpgrade: websocket"

JAVA = """
import java.net.URI;
import java.net.http.*;

class Create {
    public static void main(String[] args) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(args[0]))
            .header("Authorization", "Bearer " + args[1])
            .POST(HttpRequest.BodyPublishers.ofString(args[2]))
            .build();
        var reply = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        System.out.print(reply.body());
    }
}
"""


@pytest.fixture
def aki(service):
    return service.guest()


@contextmanager
def connect(site):
    """Yields a socket, and a file that reads from it."""
    address = urlsplit(site.address)
    with (
        socket.create_connection((address.hostname, address.port), timeout=60) as connection,
        connection.makefile("rb") as replies,
    ):
        yield connection, replies


def head(player, *fields, start="POST /api/v1/games HTTP/1.1"):
    lines = (start, "Host: localhost", f"Authorization: Bearer {player.token}", *fields, "\r\n")
    return "\r\n".join(lines).encode()


def read_head(replies):
    return int(replies.readline().split()[1]), parse_headers(replies)


def read_reply(replies):
    status, headers = read_head(replies)
    assert ("problem" in headers["Content-Type"]) == (status >= 400)
    return json.loads(replies.read(int(headers["Content-Length"])))


def is_as_asked(game):
    return (game.get("players"), game.get("visibility")) == (2, "private")


def output_of(*command):
    return json.loads(subprocess.run(command, capture_output=True, check=True, timeout=120).stdout)


@needs("curl")
@pytest.mark.parametrize(
    "options",
    [
        ("--http2",),
        ("--http2", "-H", CHUNKED),
        ("--http2", "-H", "Expect: 100-continue"),
        ("--http1.0",),
        ("--request-target", "http://localhost/api/v1/games"),
    ],
    ids=" ".join,
)
def test_curl_creates_the_game_that_it_asks_for(service, aki, options):
    request = ("--oauth2-bearer", aki.token, "-d", BODY, f"{service.address}/api/v1/games")
    assert is_as_asked(output_of("curl", "--noproxy", "*", *options, *request))


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
def test_javas_default_client_creates_the_game_that_it_asks_for(service, aki, tmp_path):
    source = tmp_path / "Create.java"
    source.write_text(JAVA)
    assert is_as_asked(
        output_of("java", source, f"{service.address}/api/v1/games", aki.token, BODY)
    )


@pytest.mark.parametrize("offer", [H2C, WEBSOCKET], ids=["h2c", "websocket"])
@pytest.mark.parametrize(
    ("framing", "body"), [(LENGTH, BODY), (CHUNKED, CHUNKS)], ids=["", "chunks"]
)
def test_an_upgrade_is_declined_however_the_requests_are_split(service, aki, offer, framing, body):
    request = head(aki, offer, framing) + body
    with connect(service) as (connection, replies):
        connection.sendall(request * 2)
        assert is_as_asked(read_reply(replies))
        assert is_as_asked(read_reply(replies))
        for split in (30, -len(body) - 1, -len(body), -1):
            connection.sendall(request[:split])
            time.sleep(0.02)  # so that the server reads the parts separately
            connection.sendall(request[split:])
            assert is_as_asked(read_reply(replies))
        connection.sendall(head(aki, offer, framing, "Connection: close") + body)
        assert is_as_asked(read_reply(replies))
        assert replies.read() == b""


def test_a_declined_upgrade_logs_no_warning(service, aki):
    with service.another_web_process() as web, connect(web) as (connection, replies):
        connection.sendall(head(aki, H2C, LENGTH) + BODY)
        assert is_as_asked(read_reply(replies))
        connection.sendall(b"hello")  # this does log one
        assert read_reply(replies)["code"] == "malformed"
    (warning,) = (line for line in "".join(web.output).splitlines() if "uvicorn" in line)
    assert "not HTTP/1.1" in warning


def test_a_stream_that_offers_an_upgrade_stays_open(service, aki):
    path = idle_game(aki, service.guest())
    with connect(service) as (connection, replies):
        connection.sendall(head(aki, H2C, start=f"GET /api/v1{path}/stream?after=0 HTTP/1.1"))
        assert read_head(replies)[0] == 200
        move(aki, path, "draw")
        assert any(b"cards_drawn" in line for line in replies)


def test_an_http_1_0_stream_has_no_chunks(service, aki):
    path = idle_game(aki, bots=["easy"])
    with connect(service) as (connection, replies):
        connection.sendall(head(aki, start=f"GET /api/v1{path}/stream?after=0 HTTP/1.0"))
        assert "Transfer-Encoding" not in read_head(replies)[1]
        aki.post(f"{path}/leave").raise_for_status()
        events = replies.read()
    assert events.startswith(b"retry: 1000\n\n")
    assert b"game_ended" in events
    assert b"\r" not in events


def test_an_empty_chunked_body_is_no_body(service, aki):
    with connect(service) as (connection, replies):
        connection.sendall(head(aki, H2C, CHUNKED) + b"0\r\n\r\n")
        assert read_reply(replies)["players"] == 4


def test_a_url_may_hold_raw_utf_8(service, aki):
    aki.patch("/me", json={"username": "なまのさくら"}).raise_for_status()
    with connect(service) as (connection, replies):
        connection.sendall(head(aki, start="GET /api/v1/players/なまのさくら HTTP/1.1"))
        assert read_reply(replies)["username"] == "なまのさくら"
        connection.sendall(head(aki, start="GET /api/v1/games?ruleset=花札%21 HTTP/1.1"))
        assert "“花札!”" in read_reply(replies)["detail"]


def test_a_client_that_shuts_its_side_gets_its_reply(service, aki):
    with connect(service) as (connection, replies):
        connection.sendall(head(aki, LENGTH) + BODY)
        connection.shutdown(socket.SHUT_WR)
        assert is_as_asked(read_reply(replies))
        assert replies.read() == b""


@pytest.mark.parametrize("field", ["Connection: close", "Connection: keep-alive"])
@pytest.mark.parametrize(
    "rest", [b"\0", b"POST /api/v1/games HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"]
)
def test_a_whole_request_gets_its_own_reply_whatever_follows_it(service, aki, field, rest):
    with connect(service) as (connection, replies):
        connection.sendall(head(aki, LENGTH, field, "Content_Length: 5") + BODY + rest)
        connection.shutdown(socket.SHUT_WR)
        assert is_as_asked(read_reply(replies))
    assert len(aki.get("/me/games").json()["results"]) == 1


def test_a_long_poll_does_not_wait_on_for_a_client_that_may_have_left(service, aki):
    path = idle_game(aki, service.guest())
    poll = f"/api/v1{path}/events?after={aki.get(path).json()['seq']}&wait=30"
    with connect(service) as (connection, replies):
        connection.sendall(head(aki, start=f"GET {poll} HTTP/1.1"))
        connection.shutdown(socket.SHUT_WR)
        assert replies.read() == b""


@pytest.mark.parametrize(
    ("start", "fields", "rest", "cause"),
    [
        ("POST /api/v1/games HTTP/1.1", [LENGTH], b"", "ends before its body"),
        ("POST /api/v1/games HTTP/1.1", [H2C, LENGTH], b"{}", "ends before its body"),
        ("POST /api/v1/games HTTP/1.1", [CHUNKED], CHUNKS[:-5], "ends before its body"),
        ("POST /api/v1/games HTTP/1.1", [], BODY, "Content-Length is wrong"),
        ("POST /api/v1/games HTTP/1.0", [], BODY, "Content-Length is wrong"),
        ("PRI * HTTP/2.0\r\n\r\nSM\r\n", [], b"", "not HTTP/1.1"),
        ("CONNECT localhost:80 HTTP/1.1", [], b"", "not a proxy"),
    ],
)
def test_what_cannot_be_read_is_a_problem_and_does_nothing(
    service, aki, start, fields, rest, cause
):
    with connect(service) as (connection, replies):
        connection.sendall(head(aki, *fields, start=start) + rest)
        connection.shutdown(socket.SHUT_WR)
        problem = read_reply(replies)
    assert (problem["status"], problem["code"]) == (400, "malformed")
    assert cause in problem["detail"]
    assert aki.get("/me/games").json()["results"] == []


def test_a_304_has_the_servers_time_and_leaves_the_connection_usable(service):
    guest = service.guest()
    path = idle_game(guest)
    tag = guest.get(path).headers["ETag"]
    for _ in range(2):
        reply = guest.get(path, headers={"If-None-Match": tag})
        assert (reply.status_code, reply.content) == (304, b"")
        assert reply.headers["Date"].endswith("GMT")
