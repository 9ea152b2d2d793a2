"""The account's pages, but for those that need mail."""

import json
import re

from playwright.sync_api import expect

from tests.support.client import PASSWORD
from tests.support.members import member
from tests.support.service import needs

pytestmark = needs("chromium", "npm")


def test_a_new_secret_stays_on_screen_and_can_be_copied(visit, service):
    me = member(service)
    permissions = ["clipboard-read", "clipboard-write"]
    user = visit("/#/account/new-token", client=me, permissions=permissions)
    user.type("Create", name="<b>my bot</b>").sees("Copy it now").is_accessible()
    user.press("日本語").sees("二度と表示されない").press("コピー").sees("コピーしました")
    expect(user.page.get_by_label("作成したトークン")).to_be_in_viewport(ratio=1)
    made = service.client(user.page.evaluate("navigator.clipboard.readText()"))
    assert (made.get("/me").json()["id"], made.get("/me/tokens").status_code) == (me.id, 403)
    user.press("完了").sees("<b>my bot</b>")


def test_tokens_are_listed_past_a_page_and_a_double_tap_revokes_only_one(visit, service):
    me = member(service)
    logins = """INSERT INTO accounts_token (id, account_id, digest, name, scopes, created_at)
        SELECT gen_random_uuid(), %s, gen_random_uuid(), '', '{read}', now()
        FROM generate_series(1, 52)"""
    service.sql(logins, me.id)
    user = visit("/#/account/tokens", client=me)
    rows = user.page.locator("paged-list li")
    expect(rows).to_have_count(50)
    user.press("Show more")
    expect(rows.last).to_contain_text(re.compile(r"Login.* 20\d\d.*This device"))

    user.double_tap("Revoke").sees("Revoke this login?").is_accessible()
    assert len(me.get("/me/tokens?limit=200").json()["results"]) == 53
    user.double_tap("Revoke").sees("Revoked.")
    expect(rows).to_have_count(52)
    expect(user.page.locator("dialog")).to_have_count(0)
    assert len(me.get("/me/tokens?limit=200").json()["results"]) == 52


def test_a_token_can_be_revoked_with_what_it_made(visit, service):
    me = member(service)
    body = {"name": "stolen", "scopes": ["account"]}
    thief = service.client(me.post("/me/tokens", json=body).json()["token"])
    thief.post("/me/tokens", json=body | {"name": "spare"}).raise_for_status()
    user = visit("/#/account/tokens", client=me).sees("spare").press("Revoke: stolen")
    user.page.get_by_role("switch", name="Also revoke what was created with it").check()
    user.press("Revoke").sees("Revoked.").does_not_see("spare")
    assert len(me.get("/me/tokens").json()["results"]) == 1

    gone = me.post("/me/tokens", json=body).json()
    user.page.reload()
    user.press("Revoke: stolen").page.get_by_role("switch").check()
    me.delete(f"/me/tokens/{gone['id']}").raise_for_status()
    user.press("Revoke").sees("may still work").allow_errors("404")


def test_the_vacation_balance_is_never_more_than_can_be_taken(visit, service):
    me = service.guest()
    user = visit("/#/account/vacation", client=me).sees("30 days left").is_accessible()
    user.type("Start vacation", days="30").sees("On vacation until").press("End vacation")
    user.type("Start vacation", days="30").sees("from 1 to 29").sees("29.9 days left")
    assert "29.9 days" in me.post("/me/vacation", json={"days": 30}).json()["detail"]


def test_the_password_is_changed_although_the_reply_is_lost(visit, service):
    me, new = member(service), "battery staple"
    user = visit("/#/account/password", client=me)
    user.type("Change password", current_password="a wrong one", password=new)
    user.sees("That is not the current password").lose_reply("**/me")
    user.type("Change password", current_password=PASSWORD).sees("cannot be reached")
    user.type("Change password").text("Your password has been saved").click()
    assert user.page.locator("#notice").inner_text() == ""
    user.allow_errors("400", "ERR_FAILED")
    assert me.post("/login", json={"username": me.name, "password": new}).is_success


def test_my_data_is_downloaded_and_my_account_deleted(visit, service):
    me = member(service)
    user = visit("/#/account/delete", client=me).sees("cannot be undone").is_accessible()
    with user.page.expect_download() as download:
        user.press("Download my data")
    assert json.loads(download.value.path().read_text())["account"] == me.get("/me").json()

    user.type("Delete my account", current_password="a wrong one").sees("not the current password")
    user.type("Delete my account", current_password=PASSWORD).sees(f"Delete {me.name} for good?")
    assert me.get("/me").is_success
    user.press("Delete for good").sees("has been deleted").allow_errors("400")
    assert me.get("/me").status_code == 401
    assert user.page.evaluate("localStorage.token") is None
