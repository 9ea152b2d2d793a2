"""What a client is told when its token is missing, bad, too narrow or suspended."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.services.auth.suspension import set_suspended
from tests.support.client import PASSWORD, Client

SUSPENDED = (403, "suspended")
REALM = 'Bearer realm="dobon"'


@pytest.mark.parametrize(
    ("header", "challenge"),
    [
        ("", REALM),
        ("Basic YTpi", REALM),
        *((f"Bearer{rest}", f'{REALM}, error="invalid_token"') for rest in (" nonsense", "", " ü")),
    ],
)
def test_a_401_says_whether_a_token_was_bad(stranger, header, challenge):
    reply = stranger.get("/me", {"Authorization": header, "Origin": "https://client.example"})
    assert reply.problem == (401, "unauthenticated")
    assert reply.headers["WWW-Authenticate"] == challenge
    assert "www-authenticate" in reply.headers["access-control-expose-headers"]


def test_a_token_that_is_too_narrow_is_told_which_scope_it_needs(aki):
    reply = aki.with_scopes("read").post("/games")
    assert (reply.problem, reply["scope"]) == ((403, "scope_missing"), "play")
    assert reply.headers["WWW-Authenticate"] == f'{REALM}, error="insufficient_scope", scope="play"'


def test_a_wrong_password_does_not_blame_the_token(aki):
    reply = aki.post("/login", username="aki", password="wrong")
    assert reply.headers["WWW-Authenticate"] == REALM


def test_a_suspended_guest_is_told_so_everywhere_and_comes_back(stranger):
    guest = Client.guest()
    game = "/games/" + guest.post("/games").ok(201)["id"]
    ticket = guest.post("/me/stream-tickets").ok(201)["ticket"]

    def replies():
        return [
            guest.post(f"{game}/moves", type="draw"),
            guest.get("/me"),
            guest.get("/rulesets"),
            stranger.get(f"/me/stream?ticket={ticket}"),
        ]

    assert replies()[0].status == 409  # the token is now in the cache
    set_suspended(account_id=guest.id, suspended=True)
    for reply in [*replies(), *replies(), guest.post("/logout"), guest.delete("/me")]:
        assert reply.problem == SUSPENDED
        assert "WWW-Authenticate" not in reply.headers
    set_suspended(account_id=guest.id, suspended=False)
    assert [reply.status for reply in replies()] == [409, 200, 200, 200]


def test_only_a_working_credential_learns_of_a_suspension(aki, stranger, clock):
    expiring = aki.with_scopes("read", expires_at=(timezone.now() + timedelta(hours=1)).isoformat())
    set_suspended(account_id=aki.id, suspended=True)
    clock.advance(7200)
    assert expiring.get("/me").problem == (401, "unauthenticated")
    assert stranger.post("/login", username="aki", password="wrong").status == 401
    assert stranger.post("/login", username="aki", password=PASSWORD).problem == SUSPENDED


def test_a_suspension_that_overtakes_a_change_is_reported_as_one(aki, monkeypatch):
    def suspend(password):
        set_suspended(account_id=aki.id, suspended=True)
        return "a hash"

    monkeypatch.setattr("accounts.services.auth.accounts.make_password", suspend)
    assert aki.patch("/me", password=PASSWORD, current_password=PASSWORD).problem == SUSPENDED
