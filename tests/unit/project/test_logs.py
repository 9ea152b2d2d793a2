import asyncio
import json
import logging
import re

import pytest
from django.db import IntegrityError, OperationalError

from dobon_project.celery import app
from dobon_project.core.monitoring.access_log import AccessLog
from dobon_project.core.monitoring.log_formatters import JsonFormatter, TextFormatter
from dobon_project.core.monitoring.middleware import instrument

GAME = "0a1b2c3d-0000-4000-8000-00000000abcd"
HAND = "KS QH"

logger = logging.getLogger("games.test")


@pytest.fixture
def lines(caplog):
    caplog.handler.setFormatter(JsonFormatter())
    return lambda: [json.loads(line) for line in caplog.text.splitlines()]


@pytest.fixture
def send_request(capsys):
    """A function that sends a request through `instrument`, and returns its id and access line."""

    async def answer(scope, receive, send):
        await asyncio.to_thread(logger.warning, "in the view")
        await send({"type": "http.response.start", "status": 200, "headers": []})

    def send_request(path, query=b"", headers=(), as_json=True):
        scope = {"type": "http", "method": "GET", "path": path, "query_string": query}
        log, sent = AccessLog(as_json=as_json), asyncio.Queue()
        capsys.readouterr()
        asyncio.run(instrument(answer, log)({**scope, "headers": headers}, None, sent.put))
        log.flush()
        line = capsys.readouterr().err.splitlines()[-1]
        reply_id = dict(sent.get_nowait()["headers"])[b"x-request-id"].decode()
        return reply_id, json.loads(line) if as_json else line

    return send_request


def test_each_line_of_a_request_has_its_request_id_and_game_id(send_request, lines):
    reply_id, access = send_request(f"/api/v1/games/{GAME.upper()}/stream/", b"ticket=SECRET")
    for line in (access, *lines()):
        assert (line["request_id"], line["game_id"]) == (reply_id, GAME)
        assert line["route"] == "/api/v1/games/{game_id}/stream"
        assert "SECRET" not in str(line)
    assert (len(lines()), access["status"]) == (1, 200)


def test_the_text_format_has_the_request_id_and_game_id_too(send_request):
    reply_id, access = send_request(f"/api/v1/games/{GAME}", as_json=False)
    assert "GET /api/v1/games/{game_id} 200 " in access
    assert access.endswith(f"request_id={reply_id} game_id={GAME}")


def test_a_sane_request_id_is_kept(send_request):
    assert (
        send_request("/", headers=[(b"x-request-id", b"Root=1-5e/a.b:c")])[0] == "Root=1-5e/a.b:c"
    )


@pytest.mark.parametrize("given", [b"", b"a b", b'a"b', b"a\n", b"\xff", b"a" * 129])
def test_a_malformed_request_id_is_replaced(send_request, given):
    assert re.fullmatch("[0-9a-f]{32}", send_request("/", headers=[(b"x-request-id", given)])[0])


@pytest.mark.parametrize(
    ("path", "query", "route"),
    [
        ("/", b"", "/"),
        ("/unsubscribe/a-key", b"", "/unsubscribe/{key}"),
        ("/api/v1/players/あき", b"", "/api/v1/players/{username}"),
        ("/static/web/main.js", b"", "/static/*"),
        ("/dobon_a-token", b"", "unknown"),
        (f"/api/v1/games/{GAME}/events", b"wait=0", "/api/v1/games/{game_id}/events"),
        (f"/api/v1/games/{GAME}/events", b"wait=9", "/api/v1/games/{game_id}/events (long poll)"),
    ],
)
def test_a_route_is_logged_and_never_a_path(send_request, path, query, route):
    assert send_request(path, query)[1]["route"] == route


def test_untrusted_text_stays_inside_one_log_line(lines):
    text = 'あ"}\n{"level": "error\u2028 %s'
    logger.warning("%s", text)
    assert [line["message"] for line in lines()] == [text]


def test_the_path_of_a_failed_unsubscription_loses_its_key(lines):
    logger.error("Internal Server Error: %s", "/unsubscribe/abc:def")
    assert lines()[0]["message"] == "Internal Server Error: /unsubscribe/..."


@pytest.mark.parametrize("form", [JsonFormatter, TextFormatter])
def test_an_error_is_traced_without_the_data_that_it_quotes(caplog, form):
    caplog.handler.setFormatter(form())
    try:
        try:
            raise IntegrityError(f"Failing row contains ({HAND})")
        except IntegrityError as error:
            raise OperationalError(f"deadlock detected\nDETAIL: {HAND}") from error
    except OperationalError:
        logger.exception("It broke", extra={"game_id": GAME})
    for part in ("IntegrityError", "OperationalError: deadlock detected", "test_logs.py", GAME):
        assert part in caplog.text
    assert HAND not in caplog.text


def test_a_failed_task_names_its_game_and_no_card(lines):
    @app.task(name="games.fail")
    def fail(game_id):
        raise KeyError(HAND)

    task_id = fail.apply((GAME,)).id
    logger.warning("afterwards")
    failure, afterwards = lines()
    assert (failure["request_id"], failure["game_id"]) == (task_id, GAME)
    assert failure["exception"].endswith("KeyError")
    assert HAND not in str(failure)
    assert "game_id" not in afterwards
