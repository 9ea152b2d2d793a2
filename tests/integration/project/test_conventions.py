import json

import pytest
from django.db import OperationalError

from games.models import Game


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"players": ', "line 1, column 13"),
        (b"players=2", "line 1, column 1"),
        (b"[" * 30_000, "nested too deeply"),
        (b'{"ruleset": "\xff"}', "not UTF-8"),
        (b'{"players": NaN}', "NaN"),
        (b'{"players": 2, "players": 3}', "“players” twice"),
        (b'{"ruleset": "d\x00n"}', "column 15"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_body_that_is_not_json_is_malformed(aki, body, cause):
    reply = aki.send("POST", "/games", body)
    assert reply.problem == (400, "malformed")
    assert cause in reply["detail"]
    assert not Game.objects.exists()


@pytest.mark.parametrize("body", ["null", "[]", "4", '"den"'])
def test_a_body_must_be_an_object(aki, body):
    assert aki.send("POST", "/games", body).faults == {"": "wrong_type"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_fine(aki, encoding):
    body = '{"ruleset": "ｄｅｎ"}\r\n'.encode(encoding)
    assert aki.send("POST", "/games", body).ok(201)["ruleset"] == "den"


def test_a_body_may_be_64_kib_and_no_more(aki):
    aki.send("POST", "/games", "{}".ljust(65_536)).ok(201)
    assert aki.send("POST", "/games", "{}".ljust(65_537)).problem == (413, "too_large")


def test_an_unknown_field_is_refused_by_name(aki):
    assert aki.post("/logout", everywhere=True).faults == {"everywhere": "unknown_field"}
    assert aki.get("/me/games?wating=true").faults == {"wating": "unknown_field"}
    assert aki.post("/games", non_field_errors=1).faults == {"non_field_errors": "unknown_field"}


def test_an_error_quotes_only_a_little_of_what_it_was_sent(aki):
    reply = aki.send("POST", "/games", json.dumps({"\ud800\n" + "x" * 9000: 1}))
    assert list(reply.faults) == ["\ufffd\ufffd" + "x" * 58 + "…"]


def test_a_trailing_slash_works_without_a_redirect(aki):
    view = aki.post("/games/").ok(201)
    assert aki.get(f"/games/{view['id'].upper()}/").ok()["id"] == view["id"]


def test_unknown_paths_and_methods_are_problems_too(aki):
    assert aki.get("/nowhere").problem == (404, "not_found")
    assert aki.get("http://testserver/nowhere").problem == (404, "not_found")
    reply = aki.delete("/rulesets")
    assert reply.problem == (405, "method_not_allowed")
    assert "GET" in reply.headers["Allow"]


def test_json_comes_back_whatever_is_asked_for_and_is_never_cached(aki):
    assert aki.get("/me", {"Accept": "text/html"}).ok().headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("fault", "problem"),
    [
        (KeyError("a secret"), (500, "server_error")),
        (OperationalError("a secret"), (503, "unavailable")),
    ],
)
def test_a_server_error_is_a_problem_that_reveals_nothing(aki, monkeypatch, fault, problem):
    def fail(account):
        raise fault

    monkeypatch.setattr("accounts.api.profiles.own_account", fail)
    aki._http.raise_request_exception = False
    reply = aki.get("/me")
    assert reply.problem == problem
    assert "secret" not in str(reply)
    assert ("Retry-After" in reply.headers) == (reply.status == 503)


def test_details_are_in_japanese_on_request(aki):
    japanese = {"Accept-Language": "ja-JP,ja;q=0.9,en;q=0.8"}
    assert aki.get("/nowhere", japanese)["detail"] == "このパスには何もありません。"
    reply = aki.send("POST", "/games", {"players": 9, "rounds": "2"}, japanese)
    assert not any(error["detail"].isascii() for error in reply["errors"])
    assert aki.get("/nowhere")["detail"] == "There is nothing at this path."


@pytest.mark.parametrize("query", ["limit=0", "limit=201", "limit=x", "cursor=abc", "cursor=%00"])
def test_bad_paging_is_named(aki, query):
    assert list(aki.get(f"/me/scores?{query}").faults) == [query.partition("=")[0]]


def test_only_the_allowed_hosts_are_answered_except_by_health_probes(aki, settings):
    settings.ALLOWED_HOSTS = ["dobon.example"]
    aki.get("/me", {"Host": "dobon.example"}).ok()
    assert aki.get("/me").problem == (400, "malformed")
    aki.get("http://testserver/healthz?nocache=1").ok()
