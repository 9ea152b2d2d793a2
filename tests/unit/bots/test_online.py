"""The parts of `dobon bot`, against a scripted server."""

import asyncio
import json
from contextlib import contextmanager
from datetime import UTC, datetime
from random import Random
from threading import Event, Thread
from unittest.mock import Mock
from uuid import uuid4

import httpx
import msgspec
import pytest
from django.core.management import CommandError, call_command
from msgspec.structs import replace

from games.api.serializers.settings import SetupInput
from games.online import stalled_tables
from games.online.client.address import check_server, parse_address
from games.online.client.api import SILENCE_SECONDS, Api, Refused
from games.online.client.retry import raise_if_busy
from games.online.errors import BotError
from games.online.player import Player
from games.online.sign_in.personal_token import PersonalToken
from games.online.strategy_runner import StrategyRunner
from games.online.stream import follow_notifications
from games.referee import Referee
from games.rules.match.actions import SeatBot, Sit
from games.rules.match.orders import Orders
from games.rules.match.state import Match
from games.rules.projection import types
from games.rules.projection.build import event_seen_by, game_seen_by
from tests.support.scripted_server import ScriptedServer
from tests.support.served_games import DECK

SERVER = "http://dobon.test"
positions, may_answer = [], Event()


def drawing(position, rng):
    positions.append(position)
    return position.legal[-1]


def stuck(position, rng):
    may_answer.wait()
    return drawing(position, rng)


def cancelled(position, rng):
    raise asyncio.CancelledError


def api_of(server):
    http = httpx.AsyncClient(transport=server, event_hooks={"response": [raise_if_busy]})
    return Api(http, SERVER, PersonalToken("token", "DOBON_TOKEN"))


def first_turn(**settings):
    """An update, as JSON, in which seat 0 may play KS, QS, JS or 10S, or draw."""
    settings |= {"players": 2, "break_seconds": 0}
    setup = SetupInput.parse({"house_rules": {"opening_claim": False}, **settings})
    account, now = uuid4(), datetime.now(UTC)
    referee = Referee(Match(setup=replace(setup, decks=(tuple(DECK),))), now)
    referee.act(Sit(0, account, Orders()))
    referee.act(SeatBot(1, "easy"))
    players = {account: types.Player(account, "robo", True)}
    metadata = types.GameMetadata(id=uuid4(), visibility="public", ranked=False, players=players)
    events = tuple(event_seen_by(e, 0) for entry in referee.entries for e in entry.events)
    update = types.Update(events, game_seen_by(referee.match, 0, metadata, now), more=False)
    return json.loads(msgspec.json.encode(update))


@contextmanager
def serving(strategy):
    positions.clear()
    may_answer.clear()
    runner = StrategyRunner(f"{__name__}:{strategy}")
    (thread := Thread(target=runner.serve)).start()
    try:
        yield runner
    finally:
        may_answer.set()
        runner.stop()
        thread.join()


def move_made(strategy, *updates):
    view = updates[-1]["game"]
    server = ScriptedServer(*updates, view | {"you": view["you"] | {"legal": []}})
    with serving(strategy) as runner:
        asyncio.run(Player(api_of(server), runner, view["id"]).play())
    return json.loads(server.requests[-1].content)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://dobon.test/", "https://dobon.test"),
        (" HTTPS://Dobon.test/api/v1/\n", "https://dobon.test"),
        ("https://dobon.test/#/game/1?code=2", "https://dobon.test"),
        ("https://dobon.test/cards/docs", "https://dobon.test/cards"),
        ("dobon.test", "https://dobon.test"),
        ("localhost:8000", "http://localhost:8000"),
        ("１２７.０.０.１:８０００", "http://127.0.0.1:8000"),
        ("[::1]:8000/api", "http://[::1]:8000"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize("text", ["a-b_c", "a-b_c\r\n", " Bearer a-b_c", '"a-b_c"'])
def test_a_token_is_read_as_people_paste_it(text):
    assert PersonalToken(text, "DOBON_TOKEN").access_token == "a-b_c"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *[
            (["easy", "--server", url], "is not an address")
            for url in (
                "",
                "ftp://x.test",
                "http://",
                "a b",
                "http:/x.test",
                "http//x.test",
                "8000",
                "x.test:y",
                "x.test:99999",
                "a:b@x.test",
            )
        ],
        (["mybot.py"], "write mybot:choose"),
        (["easy", "--max-games", "0"], "from 1 to 1000"),
        (["easy", "--bots-after", "5"], "needs --queue"),
        (["easy", "--accept-all", "--accept-from", "aki"], "not both"),
        (["easy", "--profile", "../x"], "letters, digits"),
        (["easy", "--token-file", "missing"], "Cannot read --token-file"),
        (["easy", "--token-file", __file__], "does not hold a token"),
    ],
)
def test_a_bad_argument_gives_an_error_that_names_the_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("bot", "--server", SERVER, *arguments)


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([httpx.ConnectError("Connection refused")] * 7, "Cannot reach .*: Connection refused"),
        ([httpx.Response(200, html="<p>Welcome")], "No Dobon server"),
        (
            [httpx.Response(301, headers={"Location": "https://dobon.test/api/v1/rulesets"})],
            r"redirects to https://dobon.test\.",
        ),
    ],
)
def test_an_address_with_no_server_is_reported(sleeps, replies, cause):
    with pytest.raises(BotError, match=cause):
        asyncio.run(check_server(httpx.AsyncClient(transport=ScriptedServer(*replies)), SERVER))


def test_a_post_is_repeated_with_one_key_and_waits_as_it_is_told(sleeps):
    server = ScriptedServer(
        httpx.ReadTimeout(""),
        httpx.Response(429, headers={"Retry-After": "7"}),
        httpx.Response(503, headers={"Retry-After": "20"}),
        httpx.Response(404, text="a proxy has no backend"),
        *[httpx.Response(502)] * 6,
        {"status": "waiting"},
        httpx.Response(409, json={"code": "new_code", "detail": "No."}),
    )
    api = api_of(server)
    assert asyncio.run(api.post("/queue", {})) == {"status": "waiting"}
    with pytest.raises(Refused, match="No"):
        asyncio.run(api.post("/queue", {}))

    *repeats, another = (request.headers["Idempotency-Key"] for request in server.requests)
    (key,) = set(repeats)
    assert len(key) >= 32
    assert another != key
    assert [int(seconds) for seconds in sleeps[:4]] == [0, 7, 20, 0]
    assert len({seconds for seconds in sleeps[5:] if 1.5 <= seconds <= 3}) == 5


def test_a_list_is_read_to_its_last_page_at_the_address_that_was_given():
    first = {"results": [1], "next": "http://behind-a-proxy.test/api/v1/me/games?cursor=c"}
    server = ScriptedServer(first, {"results": [2], "next": None})
    assert asyncio.run(api_of(server).get_all("/me/games")) == [1, 2]
    assert server.requests[1].url == f"{SERVER}/api/v1/me/games?cursor=c"


def test_a_silent_stream_is_opened_again_and_unknown_events_are_skipped(sleeps):
    async def falling_silent():
        yield b'id: 0\n\nevent: news\ndata: [1\n\nevent: notification\ndata: {"game": null}\n\n'
        yield b'event: notification\ndata: {"type": "your_move", "game": "g", "new": 1}\n\n'
        raise httpx.ReadTimeout("")

    def stream():
        headers = {"Content-Type": "text/event-stream"}
        return httpx.Response(200, headers=headers, content=falling_silent())

    server = ScriptedServer(stream(), stream(), httpx.Response(403, json={"code": "suspended"}))
    seen = []
    following = follow_notifications(
        api_of(server), lambda: seen.append("open"), lambda *notification: seen.append(notification)
    )
    with pytest.raises(BotError, match="suspended"):
        asyncio.run(following)
    assert seen == ["open", ("your_move", "g")] * 2
    assert server.requests[0].extensions["timeout"]["read"] == SILENCE_SECONDS


def test_a_newer_servers_events_fields_and_moves_do_not_reach_the_strategy():
    move_made("drawing", update := first_turn())
    (expected,) = positions

    view = update["game"]
    for part in (view, view["rules"], view["round"], view["you"]["orders"], *update["events"]):
        part["new"] = 1
    view["you"]["legal"].append({"type": "swap", "prompt": 2})
    view["seats"][1]["status"] = "dozing"
    news = [{"type": "chat", "seq": 90}, {"type": "window_closed", "kind": "swap", "seq": 91}]
    pages = [update | {"more": True}, update | {"events": news}]
    assert move_made("drawing", *pages)["type"] == "draw"
    assert positions == [expected]


@pytest.mark.parametrize(("part", "field"), [("rules", "eight"), ("prompt", "kind")])
def test_a_game_with_an_unknown_rule_or_prompt_gets_a_safe_move(caplog, part, field):
    update = first_turn()
    update["game"][part][field] = "new"
    assert move_made("drawing", update)["card"] == "KS"
    assert "needs a newer dobon" in caplog.text


def test_a_strategy_that_misses_the_deadline_gets_a_safe_move(caplog):
    assert move_made("stuck", first_turn(turn_seconds=1))["card"] == "KS"
    assert "gave no move in 0.5 s" in caplog.text


def test_a_strategy_that_is_cancelled_gets_a_safe_move(caplog):
    assert move_made("cancelled", first_turn())["card"] == "KS"
    assert "CancelledError" in caplog.text


def test_a_table_stalls_when_it_is_deserted_or_has_waited_long_for_its_pace(monkeypatch):
    def left_after(seconds):
        monkeypatch.setattr(stalled_tables, "time", Mock(monotonic=lambda: seconds))
        tables.note([{"host": "aki", "seats": [{"player": "me"}], **view} for view in views])
        return asyncio.run(tables.leave())

    views = [{"id": pace, "pace": pace} for pace in ("live", "correspondence")]
    views += [{"id": "deserted", "pace": "correspondence", "host": None}]
    server = ScriptedServer(httpx.Response(409, json={"code": "game_started"}), *[{}] * 5)
    tables = stalled_tables.StalledTables(api_of(server))
    assert left_after(0) == ["deserted"]
    assert left_after(601) == ["live", "deserted"]
    assert left_after(3 * 86_400) == ["live", "correspondence", "deserted"]
    assert {request.content for request in server.requests} == {b'{"resign":false}'}


def test_a_move_that_is_refused_is_not_sent_again_and_again():
    update = first_turn()
    refusal = httpx.Response(409, json={"code": "new_code"})
    server = ScriptedServer(update, refusal, update | {"events": []})
    with serving("drawing") as runner:
        asyncio.run(Player(api_of(server), runner, "game").play())
    assert [request.method for request in server.requests] == ["GET", "POST", "GET"]


def test_the_strategy_gets_the_nearest_deadline_first():
    move_made("drawing", first_turn())
    near, far = positions[0], replace(positions[0], seat=1)
    positions.clear()

    async def ask_both():
        runner = StrategyRunner(f"{__name__}:drawing")
        asked = asyncio.gather(
            runner.choose(far, Random(), "a", 200), runner.choose(near, Random(), "b", 100)
        )
        await asyncio.sleep(0)
        Thread(target=runner.serve).start()
        await asked
        runner.stop()

    asyncio.run(ask_both())
    assert positions == [near, far]
