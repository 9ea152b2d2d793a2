from datetime import datetime, timedelta

import pytest

from accounts.services.auth.password_reset import send_due_reset_emails
from tests.support.client import Client

NEW = "battery staple"


@pytest.fixture
def aki(stranger):
    return Client.signed_up("aki", email="aki@example.com")


def mailed_code(stranger, mailoutbox, headers=None):
    stranger.send("POST", "/password-reset", {"email": "AKI@example.com"}, headers).ok(202)
    send_due_reset_emails()
    return mailoutbox[-1].body.split("\n\n")[1]


def test_a_mailed_code_sets_a_password_once_and_ends_every_token(aki, stranger, mailoutbox):
    code = mailed_code(stranger, mailoutbox)
    session = stranger.post("/password-reset/confirm", code=f" {code.upper()}\n", password=NEW).ok()
    assert (aki.get("/me").status, Client(session["token"]).get("/me").status) == (401, 200)
    stranger.post("/login", username="aki", password=NEW).ok()
    again = stranger.post("/password-reset/confirm", code=code, password="yet another")
    assert again.faults == {"code": "invalid"}


def test_the_mail_is_sent_once_in_the_language_asked_for(aki, stranger, mailoutbox):
    mailed_code(stranger, mailoutbox, {"Accept-Language": "ja"})
    send_due_reset_emails()
    assert [(m.to, m.subject) for m in mailoutbox] == [
        (["aki@example.com"], "ドボンのパスワード再設定")
    ]


def test_an_unknown_address_gets_the_same_reply_and_no_mail(aki, stranger, mailoutbox):
    stranger.post("/password-reset", email="nobody@example.com").ok(202)
    send_due_reset_emails()
    assert mailoutbox == []
    injected = stranger.post("/password-reset", email="a@example.com\nBcc: b@example.com")
    assert injected.faults == {"email": "invalid"}


def test_a_code_lasts_an_hour(aki, stranger, mailoutbox, monkeypatch):
    code = mailed_code(stranger, mailoutbox)

    def status_after(minutes):
        later = datetime.now() + timedelta(minutes=minutes)  # noqa: DTZ005 - Django's is naive too
        monkeypatch.setattr("accounts.services.auth.password_reset.codes._now", lambda: later)
        return stranger.post("/password-reset/confirm", code=code, password=NEW).status

    assert [status_after(61), status_after(58)] == [400, 200]


@pytest.mark.parametrize("code", ["x", ".", "0" * 32 + ".a-b", "ID.zzzzzzzzzzzzzzzzzz-1", "ID.ü-ü"])
def test_a_made_up_code_is_refused(aki, stranger, code):
    reply = stranger.post("/password-reset/confirm", code=code.replace("ID", aki.id), password=NEW)
    assert reply.faults == {"code": "invalid"}


def test_mail_that_fails_is_tried_again(aki, stranger, mailoutbox, monkeypatch, clock):
    def refuse(*_):
        raise ConnectionRefusedError

    stranger.post("/password-reset", email="aki@example.com").ok(202)
    with monkeypatch.context() as patch:
        patch.setattr("django.core.mail.EmailMessage.send", refuse)
        send_due_reset_emails()
    clock.advance(60)
    send_due_reset_emails()
    assert len(mailoutbox) == 1
