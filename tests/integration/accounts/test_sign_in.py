"""Signing in against a mock provider. `tests/e2e/browser/test_sign_in.py` uses a real one."""

import time
from base64 import b64decode

import jwt
import pytest
from cryptography.hazmat.primitives import serialization

from accounts.models import Account, Identity
from accounts.services.auth.suspension import set_suspended
from dobon_project.core.oidc_provider import Provider, SigningKey
from tests.support.client import PASSWORD, Client
from tests.support.games import start
from tests.support.identity_provider import CLIENT_ID, CLIENT_SECRET, new_key
from tests.support.oauth import App
from tests.support.racing import at_once

FAILED = (400, "sign_in_failed")

pytestmark = pytest.mark.usefixtures("stranger")


def sign_in(proof, client=None):
    return (client or Client()).post("/sign-in/google", **proof)


def link(client, proof, password=PASSWORD):
    return client.post("/me/identities/google", **proof, current_password=password)


def by_code(provider, proof):
    provider.token_reply = 200, {"id_token": proof["id_token"]}
    return sign_in({"attempt": proof["attempt"], "code": "the code"})


def test_the_first_sign_in_makes_an_account_and_the_next_finds_it(provider):
    first, second = (sign_in(provider.proof("u1")).ok() for _ in range(2))
    assert (first["outcome"], second["outcome"]) == ("created", "logged_in")
    me = Client(second["token"]).get("/me").ok()
    assert (me["id"], me["guest"], me["has_password"]) == (first["account"]["id"], False, False)
    assert me["username"].startswith("player-")
    assert sign_in(provider.proof("u2"))["account"]["id"] != me["id"]


def test_a_guest_that_signs_in_keeps_its_games_and_its_token(provider):
    guest = Client.guest()
    game = start(guest, bots=["easy"])
    signed_in = sign_in(provider.proof("u1"), guest).ok()
    assert (signed_in["outcome"], signed_in["account"]["id"]) == ("upgraded", guest.id)
    assert guest.get("/me")["guest"] is False
    elsewhere = Client(sign_in(provider.proof("u1"))["token"])
    assert [each["id"] for each in elsewhere.every("/me/games")] == [game.id]


def test_a_guest_is_left_as_it_is_if_the_user_has_an_account(provider):
    guest, known = Client.guest(), sign_in(provider.proof("u1"))["account"]["id"]
    reply = sign_in(provider.proof("u1"), guest).ok()
    assert (reply["outcome"], reply["account"]["id"]) == ("logged_in", known)
    assert guest.get("/me").ok()["guest"] is True


def test_no_account_is_joined_by_its_address_or_by_a_token_alone(provider, aki):
    Account.objects.update(
        email="aki@example.com", folded_email="aki@example.com", email_verified=True
    )
    proof = provider.proof("u1", email="aki@example.com", email_verified=True)
    account = sign_in(proof, aki).ok()["account"]
    assert (account["id"] != aki.id, account["email"]) == (True, None)


def test_an_app_cannot_take_over_a_guest_by_signing_it_in(provider, aki):
    connected = App(aki).connect(Client.guest(), "read play notify")
    assert sign_in(provider.proof("u1"), connected).problem == (403, "scope_missing")


@pytest.mark.parametrize(
    "change",
    [
        {"aud": "another"},
        {"aud": None},
        {"azp": "another"},
        {"iss": "https://evil.example"},
        {"nonce": "another"},
        {"nonce": None},
        {"exp": 1},
        {"exp": None},
        {"iat": 2**32},
        {"sub": None},
        {"sub": 7},
        {"sub": "u\0"},
        {"key": new_key()},
        {"algorithm": "none"},
        {"algorithm": "HS256", "key": CLIENT_SECRET},
    ],
    ids=lambda change: " ".join(f"{name}={str(value)[:8]}" for name, value in change.items()),
)
def test_a_bad_id_token_is_refused(provider, change):
    assert sign_in(provider.proof("u1", **change)).problem == FAILED
    assert not Account.objects.exists()


def test_an_id_token_needs_its_own_unused_unexpired_attempt(provider, clock):
    used, late, other = (provider.proof("u1") for _ in range(3))
    assert sign_in(used | {"attempt": other["attempt"]}).problem == FAILED
    assert sign_in(used | {"id_token": "not.a.token"}).problem == FAILED
    sign_in(used).ok()
    assert sign_in(used).problem == FAILED
    clock.advance(minutes=30)
    assert sign_in(late).problem == FAILED


def test_an_attempt_belongs_to_one_provider(provider, settings):
    settings.OIDC_PROVIDERS += [Provider("other", "Other", "https://other.invalid", CLIENT_ID)]
    assert Client().post("/sign-in/other", **provider.proof("u1")).problem == FAILED
    assert Client().post("/sign-in/nobody/start").problem == (404, "not_found")


@pytest.mark.parametrize("claims", [{"aud": "ios"}, {"azp": "ios"}], ids=str)
def test_a_native_apps_client_id_is_accepted(provider, claims):
    sign_in(provider.proof("u1", **claims)).ok()


def test_a_code_may_bring_a_token_that_is_signed_with_the_secret_as_lines_is(provider):
    by_code(provider, provider.proof("u1", algorithm="HS256", key=CLIENT_SECRET)).ok()
    ((header, form),) = provider.token_requests
    assert (header, form["client_secret"], form["code"]) == (None, CLIENT_SECRET, "the code")
    assert (
        by_code(provider, provider.proof("u1", algorithm="HS256", key="x" * 32)).problem == FAILED
    )


def test_the_secret_goes_in_a_header_if_the_provider_takes_only_that(provider):
    provider.metadata[1]["token_endpoint_auth_methods_supported"] = ["client_secret_basic"]
    by_code(provider, provider.proof("u1")).ok()
    ((header, form),) = provider.token_requests
    assert b64decode(header.removeprefix("Basic ")).startswith(b"web-client:a")
    assert "client_secret" not in form


def test_a_signing_key_makes_the_client_secret_as_apple_asks(provider, settings):
    key, pem = new_key(), serialization.Encoding.PEM
    text = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    signing_key = SigningKey("TEAM", "KEY", text.decode())
    settings.OIDC_PROVIDERS = [provider.settings(client_secret="", signing_key=signing_key)]
    by_code(provider, provider.proof("u1")).ok()
    secret = provider.token_requests[0][1]["client_secret"]
    claims = jwt.decode(
        secret, key.public_key(), ["ES256"], audience=provider.issuer, issuer="TEAM"
    )
    assert (claims["sub"], jwt.get_unverified_header(secret)["kid"]) == (CLIENT_ID, "KEY")
    assert claims["exp"] < time.time() + 3600


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        ((400, {"error": "invalid_grant"}), FAILED),
        ((401, {"error": "invalid_client"}), (502, "provider_unavailable")),
        ((500, "oops"), (502, "provider_unavailable")),
        ((200, {}), (502, "provider_unavailable")),
        ((200, []), (502, "provider_unavailable")),
    ],
    ids=str,
)
def test_a_failed_exchange_says_whose_fault_it_was(provider, reply, problem):
    provider.token_reply = reply
    assert sign_in({"attempt": provider.proof("u1")["attempt"], "code": "c"}).problem == problem


@pytest.mark.parametrize(
    "change", [{"issuer": "https://evil.example"}, {"jwks_uri": "file:///keys"}], ids=str
)
def test_unsafe_metadata_is_not_used(provider, change, caplog):
    provider.metadata[1].update(change)
    assert Client().post("/sign-in/google/start").problem == (502, "provider_unavailable")
    assert "The sign-in provider google failed" in caplog.text


def test_linking_needs_the_password_and_a_user_who_is_free(provider, aki, ben):
    proof = provider.proof("u1")
    assert aki.post("/me/identities/google", **proof).faults == {"current_password": "required"}
    assert link(aki, proof, "wrong").faults == {"current_password": "incorrect"}
    linked = link(aki, proof).ok(201)
    assert aki.every("/me/identities") == aki.get("/me/export")["identities"] == [linked]
    assert sign_in(provider.proof("u1"))["account"]["id"] == aki.id
    assert link(ben, provider.proof("u1")).problem == (409, "identity_in_use")
    assert link(aki, provider.proof("u2")).problem == (409, "provider_linked")


def test_the_last_way_to_log_in_cannot_be_removed(provider):
    me = Client(sign_in(provider.proof("u1"))["token"])
    assert me.delete("/me/identities/google").problem == (409, "last_login_method")
    assert me.patch("/me", password=PASSWORD).ok()["has_password"] is True
    me.delete("/me/identities/google").ok(204)
    assert me.delete("/me/identities/google").problem == (404, "not_found")
    assert sign_in(provider.proof("u1"))["outcome"] == "created"


def test_a_suspended_user_is_told_so_and_a_deleted_one_is_forgotten(provider):
    first = sign_in(provider.proof("u1"))
    set_suspended(account_id=first["account"]["id"], suspended=True)
    assert sign_in(provider.proof("u1")).problem == (403, "suspended")
    set_suspended(account_id=first["account"]["id"], suspended=False)
    Client(first["token"]).delete("/me").ok()
    assert not Identity.objects.exists()


def test_new_accounts_count_as_sign_ups(provider, settings):
    settings.THROTTLE, settings.LIMITS = True, ["sign-up=1/hour"]
    assert [sign_in(provider.proof(user)).status for user in "aab"] == [200, 200, 429]


@pytest.mark.django_db(transaction=True)
def test_two_first_sign_ins_at_once_make_one_account(provider):
    proofs = [provider.proof("u1") for _ in range(2)]
    replies = at_once(*(lambda proof=proof: sign_in(proof) for proof in proofs))
    assert sorted(reply.ok()["outcome"] for reply in replies) == ["created", "logged_in"]
    assert Account.objects.count() == 1
