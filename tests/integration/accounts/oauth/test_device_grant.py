import pytest
from django import test

from tests.support.client import Client
from tests.support.oauth import App, client_with, refusal

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@pytest.mark.parametrize(
    "typed",
    [
        str,
        str.lower,
        lambda code: f" {code.replace('-', ' ')}\n",
        lambda code: code.replace("-", ""),
        lambda code: code.lower().translate(FULL_WIDTH).replace("－", "ー"),
    ],
    ids=["exact", "lower case", "spaces", "no hyphen", "full-width"],
)
def test_a_code_is_approved_however_it_is_typed(app, aki, typed):
    device = app.post("device", scope="play read").ok()
    assert refusal(app.poll(device)) == (400, "authorization_pending")
    shown = Client().post("/authorizations/preview", user_code=typed(device["user_code"])).ok()
    assert (shown["app"]["name"], shown["scopes"]) == ("Chatty", ["read", "play"])
    assert aki.post("/me/authorizations", user_code=typed(device["user_code"])).ok() == shown
    assert client_with(app.poll(device)).get("/me")["id"] == aki.id
    assert refusal(app.poll(device)) == (400, "invalid_grant")


def test_the_link_opens_the_web_app_with_the_code(app, settings):
    device = app.post("device").ok()
    assert device["verification_uri"] == f"{settings.PUBLIC_URL}/device"
    reply = test.Client().get(device["verification_uri_complete"])
    assert reply["Location"] == f"/#/device?user_code={device['user_code']}"


def test_a_refusal_a_quick_poll_and_an_expiry_are_each_named(app, aki, clock):
    refused, ignored = app.post("device").ok(), app.post("device").ok()
    aki.post("/me/authorizations", user_code=refused["user_code"], approve=False).ok()
    assert refusal(app.poll(refused)) == (400, "access_denied")

    errors = []
    for seconds in (0, 1, 5, 600):
        clock.advance(seconds)
        errors.append(app.poll(ignored)["error"])
    assert errors == [
        "authorization_pending",
        "slow_down",
        "authorization_pending",
        "expired_token",
    ]
    late = aki.post("/me/authorizations", user_code=ignored["user_code"])
    assert late.faults == {"user_code": "invalid"}


def test_an_answered_code_serves_no_other_player_or_app(app, aki, chie):
    device = app.post("device").ok()
    for _ in range(2):
        aki.post("/me/authorizations", user_code=device["user_code"]).ok()
    for path in ("/me/authorizations", "/authorizations/preview"):
        assert chie.post(path, user_code=device["user_code"]).faults == {"user_code": "invalid"}
    assert refusal(App(chie).poll(device)) == (400, "invalid_grant")
    assert client_with(app.poll(device)).get("/me")["id"] == aki.id


def test_no_device_can_ask_for_the_account(app):
    assert refusal(app.post("device", scope="account")) == (400, "invalid_scope")


def test_guesses_at_a_code_are_limited_with_or_without_a_key(aki, settings):
    settings.THROTTLE, settings.LIMITS = True, ["consent=2/hour"]
    guesses = [aki.post("/me/authorizations", key=f"{n}", user_code="BBBB-BBBB") for n in range(3)]
    assert [guess.status for guess in guesses] == [400, 400, 429]


def test_a_limit_is_reported_as_an_oauth_error(app, settings):
    settings.THROTTLE, settings.LIMITS = True, ["device-code=1/hour"]
    app.post("device").ok()
    limited = app.post("device")
    assert refusal(limited) == (429, "temporarily_unavailable")
    assert limited.headers["Retry-After"] == "3600"


def test_every_server_has_the_bots_app(app, aki):
    app.id = "dobon-bot"
    device = app.post("device", scope="read play").ok()
    shown = aki.post("/me/authorizations", user_code=device["user_code"]).ok()
    assert shown["app"] == {"client_id": "dobon-bot", "name": "dobon bot", "owner": None}
    bot = client_with(app.refresh(app.poll(device).ok()))
    aki.delete("/me/authorizations/dobon-bot").ok(204)
    assert bot.get("/me").status == 401


def test_one_of_the_two_fields_is_needed(aki):
    assert aki.post("/me/authorizations").faults == {"user_code": "required"}
    both = aki.post("/me/authorizations", user_code="B", request="a=b")
    assert both.faults == {"user_code": "not_allowed"}
