from django import test

from tests.support.client import Client

ORIGIN = {"Origin": "https://client.example"}


def test_a_preflight_needs_no_token_and_allows_our_headers(db):
    asking = {"Access-Control-Request-Method": "PATCH", **ORIGIN}
    headers = test.Client().options("/api/v1/me/", headers=asking).headers
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert "PATCH" in headers["Access-Control-Allow-Methods"]
    for name in ("authorization", "content-type", "idempotency-key", "last-event-id"):
        assert name in headers["Access-Control-Allow-Headers"]


def test_every_reply_can_be_read_from_another_origin(aki, monkeypatch):
    monkeypatch.setattr("accounts.api.profiles.own_account", None)
    aki._http.raise_request_exception = False
    replies = [
        aki.get("/rulesets", ORIGIN),
        aki.get("/me/stream", ORIGIN),
        aki.send("POST", "/games", "{", ORIGIN),
        Client("nonsense").get("/me", ORIGIN),
        aki.get("/nowhere", ORIGIN),
        aki.send("POST", "/games", " " * 70_000, ORIGIN),
        aki.get("/me", ORIGIN),
    ]
    assert [reply.status for reply in replies] == [200, 200, 400, 401, 404, 413, 500]
    for reply in replies:
        assert reply.headers["access-control-allow-origin"] == "*"
        exposed = reply.headers["access-control-expose-headers"]
        assert exposed == (
            "date, etag, ratelimit, ratelimit-policy, retry-after, www-authenticate, x-request-id"
        )
