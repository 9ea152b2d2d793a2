import pytest
from django import test
from django.core import serializers

from accounts import models
from accounts.services.auth.suspension import set_suspended
from tests.support.client import Client, Reply
from tests.support.games import IDLE, stage
from tests.support.oauth import REDIRECT, App, client_with, query_of, random_key, refusal
from tests.support.racing import at_once
from tests.support.statements import recorded_statements

INVALID_GRANT = (400, "invalid_grant")


def preview(app, **fields):
    return Client().post("/authorizations/preview", request=app.request(**fields))


def test_a_consent_gives_a_token_that_plays_and_owns_nothing(app, aki, settings):
    shown = preview(app).ok()
    assert shown["app"] == {
        "client_id": app.id,
        "name": "Chatty",
        "owner": {"id": app.owner.id, "username": "ben"},
    }
    assert (shown["scopes"], shown["site"]) == (["read", "play"], "app.example")
    assert not models.AuthorizationCode.objects.exists()

    answer = query_of(aki.post("/me/authorizations", request=app.request()).ok()["redirect_to"])
    assert (answer["state"], answer["iss"]) == ("s&1", settings.PUBLIC_URL)
    me = client_with(app.exchange(answer["code"]))
    assert (me.tokens["scope"], me.tokens["expires_in"]) == ("read play", 3600)
    assert me.tokens.headers["Cache-Control"] == "no-store"
    assert me.get("/me")["id"] == aki.id
    me.post("/games").ok(201)
    for refused in (
        me.get("/me/tokens"),
        me.patch("/me", email="thief@example.com"),
        me.post("/me/authorizations", request=app.request(scope="notify")),
        me.post("/me/apps", name="more"),
        me.get("/me/webhooks"),
    ):
        assert refused.problem == (403, "scope_missing")


def test_an_app_is_not_told_the_players_address(app, aki):
    assert aki.patch("/me", email="aki@example.com")["email"] == "aki@example.com"
    assert app.connect(aki).get("/me")["email"] is None
    assert aki.get("/me")["email"] == "aki@example.com"


def test_a_guest_may_consent_and_stays_connected_after_signing_up(app):
    guest = Client.guest()
    connected = app.connect(guest)
    guest.patch("/me", username="gina", password="correct horse").ok()
    assert connected.get("/me").ok()["username"] == "gina"


def test_a_refusal_reaches_the_app_and_stores_nothing(app, aki):
    refused = aki.post("/me/authorizations", request=app.request(), approve=False).ok()
    assert refused["redirect_to"] == preview(app)["redirect_to"]
    assert query_of(refused["redirect_to"])["error"] == "access_denied"
    assert not models.AuthorizationCode.objects.exists()


@pytest.mark.parametrize(
    "fields",
    [
        {"redirect_uri": "https://evil.example/callback"},
        {"redirect_uri": REDIRECT + "/more"},
        {"redirect_uri": REDIRECT + "?next=1"},
        {"redirect_uri": "https://app.example:8443/callback"},
        {"redirect_uri": "https://evil.example/", "response_type": "token"},
        {"client_id": "nobody\0"},
        {"client_id": None},
    ],
    ids=str,
)
def test_a_wrong_app_or_redirect_is_never_redirected_to(app, aki, fields):
    for reply in (
        preview(app, **fields),
        aki.post("/me/authorizations", request=app.request(**fields)),
    ):
        assert (reply.problem, reply["redirect_to"]) == ((400, "bad_authorization_request"), None)


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"scope": "read account"}, "invalid_scope"),
        ({"scope": 'ド"\0'}, "invalid_scope"),
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"code_challenge": "short"}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
    ],
    ids=str,
)
@pytest.mark.parametrize("confidential", [False, True])
def test_a_bad_request_is_named_to_the_app(aki, fields, error, confidential):
    app = App(aki, confidential=confidential)
    reply = aki.post("/me/authorizations", request=app.request(**fields))
    assert (reply.problem, reply["error"]) == ((400, "bad_authorization_request"), error)
    assert query_of(reply["redirect_to"]).items() >= {"error": error, "state": "s&1"}.items()


@pytest.mark.parametrize(
    ("registered", "asked", "is_accepted"),
    [
        ("http://127.0.0.1/cb", "http://127.0.0.1:51234/cb", True),
        ("http://[::1]:80/cb", "http://[::1]:51234/cb", True),
        ("http://localhost:3000", "http://localhost:4000", True),
        ("com.example.app:/cb", "com.example.app:/cb", True),
        ("com.example.app://cb", "com.example.app://cb", True),
        ("http://127.0.0.1/cb", "http://127.0.0.1:1/other", False),
        ("http://127.0.0.1/cb", "http://127.0.0.1:1@evil.example/cb", False),
        ("http://127.0.0.1/cb", "http://127.0.0.1.evil.example/cb", False),
        ("http://127.0.0.1/cb", "http://127.0.0.1:１/cb", False),
    ],
)
def test_native_redirects(aki, registered, asked, is_accepted):
    app = App(aki, redirect_uris=[registered])
    reply = aki.post("/me/authorizations", request=app.request(redirect_uri=asked))
    assert (reply.status == 200) == is_accepted
    if is_accepted:
        assert (reply["redirect_to"].partition("?")[0], reply["site"]) == (asked, None)
        app.exchange(query_of(reply["redirect_to"])["code"], redirect_uri=asked).ok()


def test_the_only_redirect_and_the_least_scope_are_the_defaults(app, aki):
    code = app.code(aki, redirect_uri=None, scope=None)
    assert app.exchange(code, redirect_uri=None).ok()["scope"] == "read"


def test_a_code_needs_its_app_its_redirect_and_its_verifier(app, aki):
    code = app.code(aki)
    assert refusal(App(aki).exchange(code)) == INVALID_GRANT
    assert refusal(app.exchange(code, redirect_uri="https://app.example/other")) == INVALID_GRANT
    assert refusal(app.exchange(code, code_verifier="w" * 43)) == INVALID_GRANT
    assert refusal(app.exchange(code, code_verifier=None)) == (400, "invalid_request")
    app.exchange(code).ok()


def test_a_code_expires(app, aki, clock):
    code = app.code(aki)
    clock.advance(minutes=5)
    assert refusal(app.exchange(code)) == INVALID_GRANT


def test_a_reused_code_ends_what_it_gave(app, aki):
    code, other = app.code(aki), app.connect(aki)
    first = client_with(app.exchange(code))
    assert refusal(app.exchange(code)) == INVALID_GRANT
    assert (first.get("/me").status, other.get("/me").status) == (401, 200)


def test_a_confidential_app_needs_its_current_secret(aki):
    app = App(aki, confidential=True)
    code, old = app.code(aki), app.secret
    new = aki.post(f"{app.path}/secret").ok()["client_secret"]
    for app.secret in (None, old):
        assert refusal(app.exchange(code)) == (401, "invalid_client")
    app.secret = None
    app.exchange(code, client_secret=new).ok()
    assert aki.post(f"{App(aki).path}/secret").problem == (404, "not_found")


def test_refreshing_rotates_and_a_reused_token_ends_the_grant(app, aki):
    first = app.connect(aki)
    second = client_with(app.refresh(first.tokens))
    assert (first.get("/me").status, second.get("/me").status) == (200, 200)
    third = client_with(app.refresh(second.tokens))
    assert [each.get("/me").status for each in (first, second, third)] == [401, 200, 200]

    assert refusal(App(aki).refresh(first.tokens)) == INVALID_GRANT
    third.get("/me").ok()
    assert refusal(app.refresh(first.tokens)) == INVALID_GRANT
    assert third.get("/me").status == 401
    assert refusal(app.refresh(third.tokens)) == INVALID_GRANT


def test_a_token_that_is_cut_short_or_has_a_weak_key_is_refused_and_not_used_up(app, aki):
    tokens = app.connect(aki).tokens
    whole = tokens["refresh_token"]
    for damaged in (whole[:-1], whole.partition(".")[0], tokens["access_token"]):
        assert "cut short" in app.refresh(tokens, refresh_token=damaged)["error_description"]
    assert "Idempotency-Key" in app.refresh(tokens, key="retry-1")["error_description"]
    app.refresh(tokens).ok()


def test_parameters_are_read_as_people_write_them(app, aki):
    url = f"https://dobon.example/oauth/authorize?{app.request(scope='Play, READ', state=' s ')}"
    answer = query_of(aki.post("/me/authorizations", request=url).ok()["redirect_to"])
    tokens = app.exchange(f" {answer['code']}\n", client_id=f"{app.id} ").ok()
    assert (answer["state"], tokens["scope"]) == (" s ", "read play")
    me = client_with(app.refresh(tokens, refresh_token=f"{tokens['refresh_token']}\r\n"))
    app.post("revoke", token=f"{me.token}\n").ok()
    assert me.get("/me").status == 401


def test_a_refusal_names_its_cause(app, aki):
    tokens, used = app.connect(aki).tokens, app.connect(aki).tokens
    app.refresh(used).ok()
    for cause, reply in {
        "used before": app.refresh(used),
        "revoked": app.refresh(used),
        "has allowed": app.refresh(tokens, scope="notify"),
        "must send none": app.refresh(tokens, client_secret="x"),
        "another app": App(aki).post("revoke", token=tokens["access_token"]),
        "client_id": app.post("revoke", token="x", client_id=None),
        "missing": app.post("revoke"),
        "grant_type must": app.post("token"),
        "used or expired": app.exchange("x"),
    }.items():
        assert cause in reply["error_description"]
    assert "S256" in preview(app, code_challenge_method=None)["detail"]


def test_a_refresh_can_narrow_a_token_but_not_widen_it(app, aki):
    tokens = app.connect(aki).tokens
    assert refusal(app.refresh(tokens, scope="read notify")) == (400, "invalid_scope")
    narrow = client_with(app.refresh(tokens, scope="read"))
    assert narrow.post("/games").status == 403
    assert app.refresh(narrow.tokens, scope=" ").ok()["scope"] == "read play"


def test_a_token_lasts_an_hour_and_a_grant_90_days_from_its_last_refresh(app, aki, clock):
    me = app.connect(aki)
    clock.advance(hours=1)
    assert me.get("/me").status == 401
    for _ in range(2):
        clock.advance(days=89)
        me = client_with(app.refresh(me.tokens))
    clock.advance(days=90)
    assert refusal(app.refresh(me.tokens)) == INVALID_GRANT
    assert aki.every("/me/authorizations") == []


def test_a_lost_reply_is_fetched_again_with_its_key(app, aki):
    code, key, later = app.code(aki), random_key(), random_key()
    first = app.exchange(code, key=key).ok()
    assert app.exchange(code, key=key).ok() == first
    refreshed = app.refresh(first, key=later).ok()
    assert app.refresh(first, key=later).ok() == refreshed
    assert refusal(app.refresh(refreshed, key=later)) == (422, "invalid_request")
    client_with(app.refresh(refreshed)).get("/me").ok()


@pytest.mark.parametrize("kind", ["access_token", "refresh_token"])
def test_revoking_either_token_ends_the_grant(app, aki, kind):
    me = app.connect(aki)
    assert refusal(App(aki).post("revoke", token=me.tokens[kind])) == INVALID_GRANT
    for token in (me.tokens[kind], "unknown", aki.token):
        app.post("revoke", token=token).ok()
    assert (me.get("/me").status, aki.get("/me").status) == (401, 200)
    assert refusal(app.refresh(me.tokens)) == INVALID_GRANT


def test_logging_out_ends_the_grant(app, aki):
    me = app.connect(aki)
    me.post("/logout").ok(204)
    assert refusal(app.refresh(me.tokens)) == INVALID_GRANT


def test_a_suspension_stops_a_players_apps_and_an_owners_until_it_is_lifted(app, aki):
    me = app.connect(aki)
    set_suspended(account_id=aki.id, suspended=True)
    me = client_with(app.refresh(me.tokens))
    assert me.get("/me").problem == (403, "suspended")
    set_suspended(account_id=aki.id, suspended=False)

    set_suspended(account_id=app.owner.id, suspended=True)
    assert (app.refresh(me.tokens)["error"], preview(app)["error"]) == ("invalid_client",) * 2
    set_suspended(account_id=app.owner.id, suspended=False)
    client_with(app.refresh(me.tokens)).get("/me").ok()


def test_an_app_keeps_its_twenty_most_recently_used_grants(app, aki, clock):
    logins = []
    for _ in range(21):
        clock.advance(1)
        logins.append(app.connect(aki))
    assert [each.get("/me").status for each in logins] == [401] + [200] * 20


def test_no_secret_is_stored(aki):
    app = App(aki, confidential=True)
    code, device = app.code(aki), app.post("device").ok()["device_code"]
    tokens = app.connect(aki).tokens
    kinds = (models.App, models.AuthorizationCode, models.DeviceCode, models.Grant, models.Token)
    stored = "".join(serializers.serialize("json", kind.objects.all()) for kind in kinds)
    secrets = [
        app.secret,
        code,
        device,
        tokens["access_token"],
        *tokens["refresh_token"].split("."),
    ]
    assert [secret for secret in secrets if secret in stored] == []


@pytest.mark.parametrize(
    ("body", "content_type", "status"),
    [
        ('{"grant_type": "refresh_token"}', "application/json", 400),
        ("grant_type=a&grant_type=b", "application/x-www-form-urlencoded", 400),
        ("grant_type=password&username=aki", "application/x-www-form-urlencoded", 400),
        ("grant_type=%00%22%ff", "application/x-www-form-urlencoded", 400),
        ("a=1&" * 2000, "application/x-www-form-urlencoded", 400),
        ("a=" + "1" * 70_000, "application/x-www-form-urlencoded", 413),
    ],
    ids=["json", "twice", "password", "bytes", "many fields", "long"],
)
def test_a_bad_form_gets_an_oauth_error(stranger, body, content_type, status):
    reply = Reply(test.Client().post("/oauth/token", body, content_type))
    assert reply.status == status
    assert reply["error"] in ("invalid_request", "unsupported_grant_type")


@pytest.mark.django_db(transaction=True)
def test_a_move_with_an_apps_token_is_one_statement(app, aki, ben):
    game = stage(app.connect(aki), ben, **IDLE).move(0, "draw")
    with recorded_statements() as statements:
        game.move(0, "pass")
    assert [statement.split()[0] for statement in statements] == ["WITH"]
    aki.delete(f"/me/authorizations/{app.id}").ok(204)
    assert game.move(1, "draw").move(1, "pass").attempt(0, "draw").status == 401


@pytest.mark.django_db(transaction=True)
def test_of_simultaneous_uses_only_one_is_accepted_unless_they_share_a_key(app, aki):
    code, tokens, key = app.code(aki), app.connect(aki).tokens, random_key()
    for use in (lambda: app.exchange(code), lambda: app.refresh(tokens)):
        assert sorted(reply.status for reply in at_once(use, use, use)) == [200, 400, 400]
    assert not models.Grant.objects.exists()

    tokens = app.connect(aki).tokens
    first, second = at_once(*[lambda: app.refresh(tokens, key=key)] * 2)
    assert first.ok() == second
