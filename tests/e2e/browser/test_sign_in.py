"""Signing in with oidc-provider: by redirect in Chromium, and by ID token as a native app does."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.support.browser import page_of
from tests.support.client import PASSWORD
from tests.support.members import member, stored_account
from tests.support.node.provider import service_with_provider
from tests.support.served_games import idle_game
from tests.support.service import eventually, needs

pytestmark = needs("chromium", "node", "npm")


@pytest.fixture(scope="module")
def service():
    with service_with_provider() as service:
        yield service


@pytest.fixture
def user_id():
    return f"user_{secrets.token_hex(4)}"


def sign_in(tab, user_id, button="Continue with Local ID"):
    tab.page.context.clear_cookies()  # or the provider would remember the last user
    tab.press(button)
    tab.page.locator('input[name="user"]').fill(user_id)
    return tab.press("Sign in")


def exchange(service, make_id_token):
    with service.client() as app:
        attempt = app.post("/sign-in/local/start").raise_for_status().json()
        body = {"attempt": attempt["attempt"], "id_token": make_id_token(attempt["nonce"])}
        return app.post("/sign-in/local", json=body)


def account_of(service, user_id):
    reply = exchange(service, lambda nonce: service.provider.id_token(user_id, nonce))
    return reply.raise_for_status().json()["account"]


def test_a_guest_keeps_its_games_chooses_a_name_and_signs_in_elsewhere(visit, service, user_id):
    guest = service.guest()
    game = page_of(idle_game(guest, visibility="private"))
    user = visit(game, client=guest).sees("more player")
    user.page.goto("/#/signup")
    user.sees("Continue with Local ID").is_accessible().lose_reply("**/sign-in/local")
    sign_in(user, user_id).sees("Choose your name").is_accessible().type("Save", username=user_id)
    expect(user.page).to_have_url(game)
    me = guest.get("/me").json()
    assert (me["username"], me["guest"], me["has_password"]) == (user_id, False, False)
    eventually(lambda: len(guest.get("/me/tokens").json()["results"]) == 1)
    user.allow_errors("ERR_FAILED")

    elsewhere = sign_in(visit("/#/login"), user_id)
    expect(elsewhere.page).to_have_url("/#/")
    assert (
        stored_account(service, elsewhere)["id"] == account_of(service, user_id)["id"] == me["id"]
    )


def test_a_reload_during_the_exchange_still_signs_in(visit, service, user_id):
    user, lost = visit("/#/login"), []
    user.page.route("**/sign-in/local", lambda route: lost.append(route.fetch()), times=1)
    sign_in(user, user_id)
    eventually(lambda: user.page.wait_for_timeout(50) or lost)
    user.page.reload()
    user.press("Not now")
    assert stored_account(service, user) == account_of(service, user_id)


def test_a_guest_with_games_is_asked_before_it_is_left_behind(visit, service, user_id):
    existing, guest = account_of(service, user_id), service.guest()
    idle_game(guest, service.guest())
    user = visit("/#/login", client=guest)
    sign_in(user, user_id).sees("Leave your guest games behind?").press("Cancel").sees("New here?")
    user.page.goto("/#/signup")
    sign_in(user, user_id).sees("already has an account here").press("Cancel")
    expect(user.page).to_have_url("/#/signup")
    assert stored_account(service, user)["guest"]
    sign_in(user, user_id).press("Log in anyway")
    expect(user.page).to_have_url("/#/")
    assert stored_account(service, user) == existing


def test_a_refusal_and_another_browsers_redirect_log_nobody_in(visit, service, user_id):
    user = visit("/#/login").press("Continue with Local ID", "Deny").sees("It was cancelled")
    user.is_accessible().press("Start again")
    user.page.route("**/sign-in/local", lambda route: None)
    sign_in(user, user_id).page.wait_for_url("**/signin/local?code=*")
    victim = visit(user.page.url).sees("was started in another browser")
    assert victim.page.evaluate("localStorage.token") is None


def test_linking_asks_for_the_password_and_unlinking_ends_it(visit, service, user_id):
    me, taken = member(service), f"{user_id}_taken"
    account_of(service, taken)
    user = visit("/#/account", client=me).press("Other ways to log in").sees("Not linked")
    sign_in(user.is_accessible(), taken, "Link Local ID").type("Link", current_password=PASSWORD)
    user.sees("belongs to another account").press("Start again")
    sign_in(user, user_id, "Link Local ID").type("Link", current_password="a wrong one")
    user.sees("That is not the current password").type("Link", current_password=PASSWORD)
    user.sees("You can now log in with Local ID").allow_errors("400", "409")
    assert account_of(service, user_id)["id"] == me.id
    user.press("Unlink Local ID", "Unlink").sees("Not linked")
    assert account_of(service, user_id)["id"] != me.id


def test_an_account_with_no_password_keeps_its_last_provider_and_can_set_one(
    visit, service, user_id
):
    user = sign_in(visit("/#/login"), user_id).type("Save", username=user_id).sees("Welcome")
    user.page.goto("/#/account/providers")
    user.sees("only way to log in").is_accessible()
    expect(user.control("Unlink Local ID")).to_have_count(0)
    for page in ("email", "delete", "password"):
        user.page.goto(f"/#/account/{page}")
        expect(user.page.locator("form")).to_be_visible()
        user.does_not_see("Current password")
    user.type("Set a password", password=PASSWORD).sees("Your password has been saved")
    with service.client() as client:
        assert client.post("/login", json={"username": user_id, "password": PASSWORD}).is_success


def test_a_native_apps_token_is_refused_unless_all_of_it_is_right(service, user_id):
    token = service.provider.id_token

    def with_another_signature(nonce):
        signed = token(user_id, nonce).rpartition(".")[0]
        return f"{signed}.{token('someone else', nonce).rpartition('.')[2]}"

    for cause, make_id_token in {
        "Audience": lambda nonce: token(user_id, nonce, client_id="another-app"),
        "nonce": lambda nonce: token(user_id, "another nonce"),
        "Signature verification": with_another_signature,
        "not a whole JWT": lambda nonce: token(user_id, nonce)[:100],
        "expired": lambda nonce: token(user_id, nonce, seconds_ago=7200),
    }.items():
        problem = exchange(service, make_id_token).json()
        assert problem["code"] == "sign_in_failed"
        assert cause in problem["detail"]
    assert exchange(service, lambda nonce: token(user_id, nonce)).json()["outcome"] == "created"
