"""The OAuth server, through a client that we did not write and with consent given in Chromium."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.client import PASSWORD
from tests.support.members import member, stored_account
from tests.support.node import node_program
from tests.support.served_games import idle_game
from tests.support.service import ROOT, eventually, needs
from tests.support.streams import stream

pytestmark = needs("chromium", "node", "npm")

REDIRECT = "https://app.example/callback"
REFUSED = {"error": "invalid_grant"}


class App:
    """A registered app, which openid-client speaks for."""

    def __init__(self, service, programs, **fields):
        self.service, self.owner = service, member(service)
        body = {"name": "Chatty", "redirect_uris": [REDIRECT, "com.example.app:/done"], **fields}
        app = self.owner.post("/me/apps", json=body).raise_for_status().json()
        arguments = service.address, app["client_id"], app["client_secret"] or ""
        self.program = programs.enter_context(node_program("openid_client.mjs", *arguments))

    def call(self, *line):
        return json.loads(self.program.ask(json.dumps(line)))

    def authorize(self, **parameters):
        return self.call("authorize", {"redirect_uri": REDIRECT, "scope": "read play"} | parameters)

    def me(self, tokens):
        with self.service.client(tokens["access_token"]) as client:
            return client.get("/me")


@pytest.fixture
def register(service):
    with ExitStack() as programs:
        yield lambda **fields: App(service, programs, **fields)


def redirect_after(tab, press):
    """Presses, and returns the address at the app that the browser is sent to."""
    tab.page.route(f"{REDIRECT}?*", lambda route: route.fulfill(body="the app"))
    press()
    tab.page.wait_for_url(f"{REDIRECT}?*")
    return tab.page.url


def allow(tab, request):
    tab.page.goto(request["url"])
    return redirect_after(tab, lambda: tab.press("Allow"))


@pytest.mark.parametrize("confidential", [False, True], ids=["public", "confidential"])
def test_the_code_grant_refreshes_and_is_revoked(visit, service, register, confidential):
    app, me = register(confidential=confidential), member(service)
    request = app.authorize()
    user = visit(request["url"]).sees("Connect Chatty?").sees(app.owner.name).sees("app.example")
    user.sees("your hand").sees("move and resign").does_not_see("Be told").is_accessible()
    user.page.locator("#page").get_by_role("link", name="Log in").click()
    user.type("Log in", username=me.name, password=PASSWORD).sees(f"connecting it to {me.name}")
    first = app.call("exchange", redirect_after(user, lambda: user.double_tap("Allow")), request)
    assert (app.me(first).json()["id"], first["scope"]) == (me.id, "read play")

    second = app.call("refresh", first["refresh_token"])
    assert second["refresh_token"] != first["refresh_token"]
    assert app.me(second).status_code == 200
    assert app.call("revoke", second["refresh_token"]) == {}
    assert app.me(second).status_code == 401
    assert app.call("refresh", second["refresh_token"]) == REFUSED


def test_a_bad_verifier_a_reused_code_and_a_reused_refresh_token_are_refused(
    visit, service, register
):
    app, user = register(), visit("/#/account", client=member(service))
    request = app.authorize()
    url = allow(user, request)
    assert app.call("exchange", url, request | {"verifier": None}) == {"error": "invalid_request"}
    assert app.call("exchange", url, request | {"verifier": "v" * 43}) == REFUSED
    assert app.call("exchange", url.replace("/callback", "/other"), request) == REFUSED
    tokens = app.call("exchange", url, request)
    assert app.me(tokens).status_code == 200
    assert app.call("exchange", url, request) == REFUSED
    assert app.me(tokens).status_code == 401

    request = app.authorize()
    first = app.call("exchange", allow(user, request), request)
    second = app.call("refresh", first["refresh_token"])
    assert app.call("refresh", first["refresh_token"]) == REFUSED
    assert app.call("refresh", second["refresh_token"]) == REFUSED
    assert app.me(second).status_code == 401


def test_a_bad_request_is_explained_and_sends_the_browser_nowhere(visit, register):
    app = register()
    user = visit(app.authorize(redirect_uri="https://elsewhere.example/callback")["url"])
    user.sees("The app’s request is not valid").is_accessible()
    expect(user.control("Back to the app")).to_have_count(0)

    for error, change in [
        ("invalid_scope", {"scope": "read account"}),
        ("invalid_request", {"code_challenge_method": "plain"}),
    ]:
        request = app.authorize(**change)
        user.page.goto(request["url"])
        url = redirect_after(user, lambda: user.press("Back to the app"))
        assert app.call("exchange", url, request) == {"error": error}
    user.allow_errors("400")


def test_a_visitor_can_refuse_with_no_account_or_allow_as_a_guest(visit, service, register):
    app = register(name="<b>ドボン</b>ボット")
    request = app.authorize(scope="read notify", state="a?b&c=d #e") | {"state": "a?b&c=d #e"}
    user = visit(request["url"], locale="ja").sees("<b>ドボン</b>ボット").sees("お知らせを受け取る")
    url = redirect_after(user, lambda: user.press("拒否する"))
    assert app.call("exchange", url, request) == {"error": "access_denied"}

    user.page.goto(request["url"])
    assert user.page.evaluate("localStorage.token") is None
    user.lose_reply("**/guests").lose_reply("**/me/authorizations")
    url = redirect_after(user, lambda: user.press("ゲストとして許可する"))
    user.page.goto("/")
    assert app.me(app.call("exchange", url, request)).json() == stored_account(service, user)
    user.allow_errors("ERR_FAILED")


def test_the_page_that_stays_behind_a_native_app_links_to_it(visit, service, register):
    app, me = register(), member(service)
    request = app.authorize(redirect_uri="com.example.app:/done")
    user = visit(request["url"], client=me).press("Allow").sees("You have allowed the app")
    url = user.control("Back to the app").get_attribute("href")
    assert app.me(app.call("exchange", url, request)).json()["id"] == me.id
    user.page.reload()
    user.sees("You have allowed the app").allow_errors("com.example.app")


def test_the_device_grant_and_disconnecting(visit, service, register):
    app, me = register(), service.guest()
    device = app.call("device", "read play")
    user = visit(device["verification_uri"], client=me).type("Continue", user_code="BCDF-BCDF")
    user.sees("This code is wrong").is_accessible().allow_errors("400")
    user.type("Continue", user_code=f" {device['user_code'].lower().replace('-', ' ')}")
    user.sees(device["user_code"]).sees("If someone sent you the code").is_accessible()
    user.double_tap("Allow").sees("You have allowed the app")
    tokens = app.call("poll", device)
    assert app.me(tokens).json() == me.get("/me").json()

    with service.client(tokens["access_token"]) as client, stream(client, "/me/stream") as messages:
        user.page.goto("/#/account")
        user.press("Connected apps").sees("Chatty").sees("Read · Play").is_accessible()
        user.lose_reply("**/me/authorizations/*").press("Disconnect: Chatty", "Disconnect")
        user.sees("No app is connected").allow_errors("ERR_FAILED", "404")
        assert list(messages) == []
    assert app.call("refresh", tokens["refresh_token"]) == REFUSED


def test_a_device_is_refused_and_its_used_link_says_so(visit, service, register):
    app = register()
    device = app.call("device", "read")
    user = visit(device["verification_uri_complete"], client=member(service))
    user.press("Refuse").sees("You have refused the app")
    assert app.call("poll", device) == {"error": "access_denied"}
    user.page.goto(device["verification_uri_complete"])
    user.sees("This code is wrong, used or expired").type("Continue", user_code="BCDF-BCDF")
    expect(user.page.locator("[aria-invalid=true]")).to_have_count(1)
    expect(user.page.get_by_text("This code is wrong")).to_have_count(1)
    user.allow_errors("400")


def test_a_visitor_is_told_that_a_device_will_not_hear_their_refusal(visit, register):
    user = visit(register().call("device", "read")["verification_uri_complete"])
    user.press("Refuse").sees("until its code expires")


def test_a_guest_is_asked_before_it_leaves_its_apps_behind(visit, service, register):
    app, me = register(), member(service)
    device = app.call("device", "read")
    user = visit(device["verification_uri_complete"]).press("Allow as a guest").sees("allowed")
    app.call("poll", device)
    user.page.goto("/#/login")
    user.type("Log in", username=me.name, password=PASSWORD).sees("connected apps")
    user.press("Log in anyway")
    expect(user.page).to_have_url("/#/")


def test_consent_goes_only_to_the_account_that_was_shown(visit, service, register):
    app, shown, other = register(), member(service), member(service)
    user = visit(app.authorize()["url"], client=shown).sees(shown.name)
    user.page.evaluate("token => localStorage.token = token", other.token)
    user.press("Allow").sees("has changed accounts").sees(f"connecting it to {other.name}")
    assert (
        service.sql("SELECT 1 FROM accounts_authorizationcode WHERE account_id = %s", other.id)
        == []
    )


def test_the_guides_app_lists_a_players_games_and_signs_out(visit, service):
    me = member(service)
    game = idle_game(me).removeprefix("/games/")
    body = {"name": "My app", "redirect_uris": ["http://127.0.0.1/callback"]}
    client_id = me.post("/me/apps", json=body).json()["client_id"]
    with node_program(ROOT / "docs/examples/oauth-app.mjs", service.address, client_id) as app:
        user = visit(app.read().removeprefix("Open "), client=me)
        user.page.route("**/favicon.ico", lambda route: route.fulfill(status=204))
        user.press("Allow")
        expect(user.page).to_have_url(re.compile("/callback"))
        assert [app.read(), app.read()] == [f"Signed in as {me.name}", f"{game} waiting"]
        eventually(lambda: app.process.poll() is not None)
        assert app.process.returncode == 0
    assert me.get("/me/authorizations").json()["results"] == []
    user.allow_errors("ERR_CONNECTION_REFUSED")
