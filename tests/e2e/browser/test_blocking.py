"""Blocking and reporting, in real Chromium."""

from playwright.sync_api import expect

from tests.support.browser import invite
from tests.support.members import member
from tests.support.service import needs

pytestmark = needs("chromium", "npm")


def blocked_by(client):
    return [entry["player"]["id"] for entry in client.get("/me/blocks").json()["results"]]


def test_a_guest_reports_and_blocks_an_inviter_and_manages_blocks_in_the_account(visit, service):
    me, pest = service.guest(), member(service)
    table = invite(pest, me)
    user = visit(client=me).press("Block or report").sees("cannot invite you").is_accessible()
    user.press("Report").page.get_by_label("What happened").fill("Ten invitations a day")
    user.press("Send the report").sees("Choose a reason.").is_accessible()
    user.choose(reason="harassment").press("Send the report").sees("report has been sent")
    (report,) = me.get("/me/export").json()["reports"]
    assert (report["reason"], report["text"]) == ("harassment", "Ten invitations a day")
    assert table.endswith(report["game"])

    user.press("Block").sees(f"Block {pest.name}?").press("Block").sees("is blocked")
    user.does_not_see(f"From {pest.name}")
    user.page.goto(f"/#/player/{pest.name}")
    user.press("Block or report").sees("You have blocked this player")
    user.press("Unblock").sees("is no longer blocked")
    assert blocked_by(me) == []

    user.page.goto("/#/account")
    name = me.get("/me").json()["username"]
    expect(user.page.get_by_label("Your name for invitations")).to_have_value(name)
    user.press("Blocking and invitations").sees("You have not blocked anyone.")
    user.type("Block", username="nobody").sees("No player has that name.").allow_errors("404")
    user.type("Block", username=pest.name).does_not_see("You have not blocked anyone.")
    assert blocked_by(me) == [pest.id]
    user.is_accessible().press(f"Unblock {pest.name}").sees("You have not blocked anyone.")
    with user.page.expect_response("**/api/v1/me"):
        user.page.get_by_role("switch", name="Refuse invitations").check()
    assert me.get("/me").json()["invitations_from"] == "known"
