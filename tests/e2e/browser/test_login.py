"""Logging in, signing up, and the one session that a browser's tabs share."""

import re

from playwright.sync_api import expect

from tests.support.browser import page_of
from tests.support.client import PASSWORD
from tests.support.members import member, stored_account
from tests.support.served_games import idle_game
from tests.support.service import eventually, needs

pytestmark = needs("chromium", "npm")

# A tab that the browser has frozen hears nothing of the others.
MISS_OTHER_TABS = """
    addEventListener("storage", (event) => event.stopImmediatePropagation(), true);
    addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true);
    window.setInterval = () => 0;
"""


def field(tab, name):
    return tab.page.locator(f'input[name="{name}"]')


def error_beside(tab, name):
    return tab.page.locator(f'[data-field="{name}"] .field-error')


def test_a_form_keeps_its_input_explains_errors_and_returns_to_the_linked_game(visit, service):
    me = member(service)
    game = page_of(idle_game(me, visibility="private"))
    user = visit(game)
    user.page.locator("#page").get_by_role("link", name="Log in").click()
    user.type("Log in", username=me.name, password="a wrong one")
    expect(error_beside(user, "password")).to_have_text("The name or the password is wrong.")
    user.is_accessible().press("Sign up").type("Sign up", username="a b", password="short")
    expect(error_beside(user, "username")).to_contain_text("A name cannot hold a space")
    expect(error_beside(user, "password")).to_have_text("A password needs at least 8 characters.")

    user.is_accessible().press("日本語").sees("メールアドレス（任意）")
    expect(field(user, "username")).to_have_value("a b")
    user.page.go_back()
    expect(field(user, "username")).to_have_value(me.name)
    user.type("ログイン", password=PASSWORD).allow_errors("400", "401", "404")
    expect(user.page).to_have_url(game)


def test_signing_up_in_an_older_tab_keeps_the_guest_and_its_games(visit, service):
    newer, guest = visit("/#/account"), service.guest()
    game = idle_game(guest, service.guest())
    newer.page.context.add_init_script(MISS_OTHER_TABS)
    older = newer.open_tab("/#/signup").sees("Play on any device")
    newer.page.evaluate("token => localStorage.token = token", guest.token)

    older.type("Sign up", username="花子", password=PASSWORD).sees("Welcome, 花子")
    assert stored_account(service, older) == guest.get("/me").json()
    assert guest.get(game).json()["seats"][0]["player"]["username"] == "花子"


def test_a_guest_with_games_is_asked_first_and_every_tab_follows_a_login(visit, service):
    guest, me = service.guest(), member(service)
    idle_game(guest, service.guest())
    user = visit("/#/login", client=guest)
    other = user.open_tab("/#/account").sees("Not signed up").is_accessible()
    user.type("Log in", username=me.name, password=PASSWORD).sees("Leave your guest games behind?")
    user.press("Cancel").type("Log in")
    assert stored_account(service, user)["guest"]

    user.press("Log in anyway")
    expect(other.page.locator("h1")).to_have_text(me.name)
    expect(other.page.locator(".user-name")).to_have_text(me.name)
    other.page.goto("/#/account/name")
    other.type("Save", username="Renamed").sees("Your name has been changed")
    expect(user.page.locator(".user-name")).to_have_text("Renamed")
    user.allow_errors("401")  # the guest's streams are closed


def test_a_lost_reply_to_signing_up_does_not_make_the_name_taken(visit, service):
    user = visit("/#/signup").type("Sign up", username=member(service).name, password="another one")
    expect(error_beside(user, "username")).to_contain_text("That name is taken")
    user.lose_reply("**/accounts").type("Sign up", username="Lost").sees("cannot be reached")
    user.type("Sign up").sees("Welcome, Lost").allow_errors("409", "401", "ERR_FAILED")
    assert stored_account(service, user)["username"] == "Lost"


def test_a_guest_with_a_game_is_offered_sign_up_which_survives_a_lost_reply(visit, service):
    guest = service.guest()
    idle_game(guest, service.guest())
    user = visit("/#/", client=guest).sees("may forget them").press("Sign up to keep them")
    expect(field(user, "username")).to_be_visible()
    user.page.route("**/me", _lose_change)
    user.type("Sign up", username="Unsure", password=PASSWORD).sees("cannot be reached")
    user.type("Sign up").sees("logged in as Unsure").allow_errors("ERR_FAILED")
    expect(user.page).to_have_url(re.compile("#/$"))
    assert guest.get("/me").json()["username"] == "Unsure"


def _lose_change(route):
    if route.request.method == "GET":
        return route.continue_()
    route.fetch()
    return route.abort()


def test_a_session_that_was_ended_elsewhere_leads_to_logging_in(visit, service):
    me = member(service)
    user = visit("/#/account/vacation", client=me).sees("days left")
    me.post("/logout").raise_for_status()
    user.type("Start vacation").sees("You have been logged out").sees("from any device")
    user.does_not_see("token").allow_errors("401")
    user.press("Log in").sees("Forgot your password?")
    assert user.page.locator("#notice").inner_text() == ""


def test_logging_out_works_offline_and_revokes_the_token_later(visit, service):
    me = member(service)
    user = visit("/#/account", client=me).sees("days left").is_accessible()
    other = user.open_tab("/#/account/tokens").sees("This device")
    user.page.context.set_offline(True)
    user.press("Log out").sees("from any device")
    other.sees("from any device")
    assert me.get("/me").status_code == 200

    user.page.context.set_offline(False)
    eventually(lambda: me.get("/me").status_code == 401)
    user.page.wait_for_function("() => localStorage.length === 0")
    user.allow_errors("ERR_INTERNET_DISCONNECTED", "401")


def test_a_page_that_failed_offline_opens_when_the_network_returns(visit, service):
    me = member(service)
    table = visit(page_of(idle_game(me, service.guest())), client=me).sees("Your turn")
    user = table.open_tab("/#/account").sees("days left")
    user.page.context.set_offline(True)
    user.press("Log out")
    table.sees("This page could not be opened")
    user.page.context.set_offline(False)
    table.sees("You are watching").allow_errors("ERR_INTERNET_DISCONNECTED", "401")


def test_a_suspended_guest_is_told_so_and_keeps_its_account(visit, service):
    guest = service.guest()
    account_id = guest.get("/me").json()["id"]
    user = visit("/#/account", client=guest).sees("days left")
    set_active = "UPDATE accounts_account SET is_active = %s WHERE id = %s"
    service.sql(set_active, False, account_id)
    user.press("Vacation").sees("has been suspended").is_accessible()
    user.press("Try again").sees("still suspended")
    user.press("Use another account").sees("not be able to get it back").press("Cancel")
    service.sql(set_active, True, account_id)
    user.press("Try again").sees("Start vacation").allow_errors("403")
