from datetime import datetime, timedelta

import pytest

from accounts.models import Account
from accounts.services.auth.email_verification import send_due_verification_emails
from accounts.services.auth.password_reset import send_due_reset_emails
from tests.support.client import Client

CONFIRM = "/email-verification/confirm"


@pytest.fixture
def aki(stranger, settings):
    settings.PUBLIC_URL = "https://dobon.example"
    return Client.signed_up("aki", email="aki@example.com")


def linked_code(message, page):
    prefix = f"https://dobon.example/#/{page}/"
    (link,) = (line for line in message.body.splitlines() if line.startswith(prefix))
    return link.removeprefix(prefix)


@pytest.fixture
def code(aki, mailoutbox):
    aki.post("/me/email/verification").ok(202)
    send_due_verification_emails()
    return linked_code(mailoutbox.pop(), "verify")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_reset_link_holds_the_code(aki, stranger, mailoutbox, language):
    headers = {"Accept-Language": language}
    stranger.send("POST", "/password-reset", {"email": "aki@example.com"}, headers).ok(202)
    send_due_reset_emails()
    (message,) = mailoutbox
    assert linked_code(message, "reset") == message.body.split("\n\n")[1]


def test_a_verification_link_works_for_anyone_and_more_than_once(aki, ben, stranger, code):
    for visitor in (stranger, ben):
        reply = visitor.post(CONFIRM, code=code).ok()
        assert (reply["username"], reply.keys() & {"email", "token"}) == ("aki", set())
    assert [player.get("/me")["email_verified"] for player in (aki, ben)] == [True, False]


def test_a_verification_link_fits_only_its_account_and_address(aki, stranger, code):
    twin = Client.signed_up("twin", email="aki@example.com")
    secret = code.partition(".")[2]
    for wrong in (secret, f"{twin.id}.{secret}", f"{aki.id}.", code + "0"):
        assert stranger.post(CONFIRM, code=wrong).faults == {"code": "invalid"}
    assert stranger.post("/password-reset/confirm", code=code, password="a new one").status == 400
    aki.patch("/me", email="other@example.com").ok()
    assert stranger.post(CONFIRM, code=code).faults == {"code": "invalid"}


def test_a_verification_link_lasts_an_hour(stranger, code, monkeypatch):
    later = datetime.now() + timedelta(minutes=61)  # noqa: DTZ005 - Django's is naive too
    monkeypatch.setattr("accounts.services.auth.email_verification._codes._now", lambda: later)
    assert stranger.post(CONFIRM, code=code).faults == {"code": "invalid"}


def test_a_suspended_accounts_link_is_refused(aki, stranger, code):
    Account.objects.filter(id=aki.id).update(is_active=False)
    assert stranger.post(CONFIRM, code=code).faults == {"code": "invalid"}
