from uuid import uuid4

import pytest

from tests.support.client import Client
from tests.support.games import IDLE, stage


def test_a_token_is_shown_once_listed_and_revoked(aki, clock):
    clock.advance(1)
    made = aki.post("/me/tokens", name="phone", scopes=["PLAY", "read", "play"]).ok(201)
    phone = Client(made.pop("token"))
    assert made["scopes"] == ["read", "play"]
    listed = {token["name"]: token for token in aki.every("/me/tokens?limit=1")}
    assert (listed["phone"], listed[None]["current"]) == (made, True)

    aki.delete(f"/me/tokens/{made['id']}").ok(204)
    assert phone.get("/me").problem == (401, "unauthenticated")


def test_nobody_revokes_anothers_token(aki, ben):
    (own,) = aki.every("/me/tokens")
    for token_id in (own["id"], uuid4()):
        assert ben.delete(f"/me/tokens/{token_id}").problem == (404, "not_found")
    aki.get("/me").ok()


@pytest.mark.parametrize("scope", ["read", "play", "account"])
def test_no_scope_implies_another(aki, ben, scope):
    game, client = stage(aki, ben, **IDLE), aki.with_scopes(scope)
    replies = {
        "read": [client.get(game.path), client.get("/me"), client.post("/me/stream-tickets")],
        "play": [client.post("/games"), client.post(f"{game.path}/moves", type="draw")],
        "account": [client.patch("/me"), client.get("/me/tokens"), client.get("/me/webhooks")],
    }
    for needed, some in replies.items():
        expected = None if needed == scope else "scope_missing"
        assert [reply.get("code") for reply in some] == [expected] * len(some)
    client.post("/logout").ok(204)


def test_a_token_cannot_grant_more_than_it_has(aki):
    limited = aki.with_scopes("account", expires_at="2027-02-01T09:00:00+09:00")
    assert limited.post("/me/tokens", name="x", scopes=["play"]).problem == (403, "scope_missing")
    child = {"name": "x", "scopes": ["account"]}
    assert limited.post("/me/tokens", **child)["expires_at"] == "2027-02-01T00:00:00.000Z"
    later = limited.post("/me/tokens", **child, expires_at="2028-01-01T00:00:00Z")
    assert later.faults == {"expires_at": "too_late"}


def test_a_token_expires(aki, clock):
    client = aki.with_scopes("read", expires_at="2027-01-05T10:01:00Z")
    clock.advance(59)
    client.get("/me").ok()
    clock.advance(1)
    assert client.get("/me").status == 401
    assert len(aki.every("/me/tokens")) == 1


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", ""),
        ("name", "a\x00"),
        ("scopes", []),
        ("expires_at", "2020-01-01T00:00:00Z"),
        ("expires_at", "2030-01-01T00:00:00"),
        ("expires_at", "9999-12-31T23:59:59-23:00"),
        ("expires_at", 5),
    ],
)
def test_a_bad_token_request_is_named(aki, field, value):
    reply = aki.post("/me/tokens", **{"name": "x", "scopes": ["read"], field: value})
    assert list(reply.faults) == [field]


def test_a_stream_ticket_opens_streams_for_a_minute_and_nothing_else(aki, stranger, clock):
    ticket = aki.post("/me/stream-tickets").ok(201)["ticket"]
    stranger.get(f"/me/stream?ticket={ticket}").ok()
    assert stranger.get(f"/me?ticket={ticket}").status == 401
    assert Client(ticket).get("/me").status == 401
    assert stranger.get(f"/me/stream?ticket={aki.token}").status == 401
    clock.advance(60)
    assert stranger.get(f"/me/stream?ticket={ticket}").problem == (401, "unauthenticated")


def test_a_stream_ticket_is_revoked_with_its_token(aki, stranger):
    ticket = aki.post("/me/stream-tickets")["ticket"]
    aki.post("/logout").ok(204)
    assert stranger.get(f"/me/stream?ticket={ticket}").status == 401


def test_opponents_see_that_an_account_is_a_bot(aki):
    game = stage(aki, Client.signed_up("robo", bot=True), **IDLE)
    assert [seat["player"]["bot"] for seat in game.view()["seats"]] == [False, True]
