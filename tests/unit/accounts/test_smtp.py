"""The SMTP backend, against a real server on loopback."""

import asyncio
from email import message_from_bytes
from email.header import decode_header, make_header
from urllib.parse import quote

import pytest
import trustme
from django.core.mail import EmailMessage
from django.core.management import CommandError, call_command

from accounts.services.notifications.channels.smtp_errors import MailRefusedError, MailServerError
from dobon_project.config.email import sender
from tests.support.certificates import AUTHORITY, authority_file, server_context
from tests.support.mail_server import configure, hang, serving_mail
from tests.support.resolver import resolving

PASSWORD = "p@ss/+%41ä語"
LOGIN = f"dobon:{quote(PASSWORD, safe='')}"
ENCRYPTED = [("smtp+tls", "starttls"), ("smtps", "starttls"), ("smtp+ssl", "implicit_tls")]


@pytest.fixture(autouse=True)
def private_authority(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", authority_file(tmp_path))


@pytest.fixture
def server(settings):
    with serving_mail() as server:
        configure(settings, f"smtp://{server.address}")
        yield server


def send():
    EmailMessage("あなたの番", "本文\n.\n", to=["max@example.com"]).send()


@pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")
@pytest.mark.parametrize(("scheme", "mode"), ENCRYPTED)
def test_mail_is_sent_over_tls_with_a_password(settings, scheme, mode):
    with serving_mail(login=("dobon", PASSWORD), **{mode: server_context("127.0.0.1")}) as server:
        configure(settings, f"{scheme}://{LOGIN}@{server.address}")
        send()
    assert server.received[0].is_encrypted
    assert server.message()["Subject"] == "あなたの番"
    assert server.message().get_content().splitlines() == ["本文", "."]


@pytest.mark.parametrize(("scheme", "mode"), ENCRYPTED[1:])
@pytest.mark.parametrize(
    ("name", "authority"), [("127.0.0.1", trustme.CA()), ("other.test", AUTHORITY)]
)
def test_a_certificate_must_be_trusted_and_for_the_host(settings, scheme, mode, name, authority):
    with serving_mail(**{mode: server_context(name, authority)}) as server:
        configure(settings, f"{scheme}://{server.address}")
        with pytest.raises(MailServerError, match=r"TLS failed: .*certificate verify failed"):
            send()


@pytest.mark.parametrize(
    ("scheme", "cause"),
    [("smtp+tls", "STARTTLS extension not supported"), ("smtp+ssl", "TLS fail")],
)
def test_tls_is_never_skipped(server, settings, scheme, cause):
    configure(settings, f"{scheme}://{server.address}")
    with pytest.raises(MailServerError, match=cause):
        send()


@pytest.mark.parametrize(
    ("login", "cause"),
    [("dobon:wrong@", "the user name or password: 535"), ("", "530 5.7.0 Authentication required")],
)
def test_a_wrong_or_missing_password_is_named(settings, login, cause):
    with serving_mail(login=("dobon", PASSWORD), starttls=server_context("127.0.0.1")) as server:
        configure(settings, f"smtp+tls://{login}{server.address}")
        with pytest.raises(MailServerError, match=cause):
            send()


@pytest.mark.parametrize(
    "name", ["ドボン", "ドボン・デン オンライン対戦サービス, 運営事務局（返信不可）"]
)
def test_the_sender_may_have_a_japanese_name_and_an_international_domain(server, settings, name):
    settings.DEFAULT_FROM_EMAIL = sender(f'"{name}" <dobon@straße.example>')
    send()
    (envelope,) = server.received
    author = str(make_header(decode_header(message_from_bytes(envelope.content)["From"])))
    assert author == f"{name} <dobon@xn--strae-oqa.example>"
    assert envelope.mail_from == "dobon@xn--strae-oqa.example"
    assert envelope.content.partition(b"\r\n\r\n")[0].isascii()


@pytest.mark.parametrize(
    ("command", "reply", "kind"),
    [
        ("RCPT", "550 No such user", "permanent"),
        ("RCPT", "550 5.1.1 User unknown in relay recipient table", "permanent"),
        ("RCPT", "550 User unknown in relay recipient table", "permanent"),
        ("RCPT", "454 4.7.1 Relay access denied", "settings"),
        ("RCPT", "550 <max@relay.example> is unknown", "permanent"),
        ("DATA", "554 5.7.1 Rejected as spam", "permanent"),
        ("RCPT", "450 4.2.0 Greylisted", "temporary"),
        ("DATA", "451 4.3.0 Try again later", "temporary"),
        ("RCPT", "554 5.7.1 Relay access denied", "settings"),
        ("RCPT", "553 5.7.1 Sender address rejected: not owned by user", "settings"),
        ("DATA", "554 Message rejected: Email address is not verified", "settings"),
    ],
)
def test_what_a_refusal_of_one_message_means(server, command, reply, kind):
    server.replies[command] = reply
    with pytest.raises(MailRefusedError) as raised:
        send()
    assert raised.value.kind == kind


@pytest.mark.parametrize(
    ("command", "reply"),
    [("MAIL", "550 Not allowed"), ("RCPT", "421 Shutting down"), ("RCPT", "530 Log in first")],
)
def test_a_refusal_that_is_not_about_the_message(server, command, reply):
    server.replies[command] = reply
    with pytest.raises(MailServerError, match=reply):
        send()


def test_an_error_holds_no_part_of_the_address(server):
    server.replies["RCPT"] = "550-5.1.1 <MAX@example.com>:\r\n550 no user 'Max' at example.com."
    with pytest.raises(MailRefusedError) as raised:
        send()
    assert str(raised.value) == (
        "the server refused the recipient: 550 5.1.1 <[address]>: no user '[address]' at [address]."
    )


def test_a_reply_that_drips_times_out(server, settings):
    async def drip(connection):
        while True:
            await connection.push("250-wait")
            await asyncio.sleep(0.01)

    server.replies["RCPT"], settings.EMAIL_TIMEOUT = drip, 0.1
    with pytest.raises(MailServerError, match="timed out"):
        send()


def test_replies_that_are_each_in_time_cannot_outlast_the_deadline(server, settings):
    settings.EMAIL_TIMEOUT = 0.1
    server.replies = dict.fromkeys(("MAIL", "RCPT", "DATA"), lambda _: asyncio.sleep(0.08))
    with pytest.raises(MailServerError, match="timed out"):
        send()


def test_a_look_up_that_hangs_times_out(settings):
    configure(settings, "smtp://mail.test:1")
    settings.EMAIL_TIMEOUT = 0.05
    with resolving() as resolver:
        resolver.answering.clear()
        with pytest.raises(MailServerError, match="timed out"):
            send()


def test_an_accepted_message_is_sent_even_if_quit_gets_no_reply(server, monkeypatch):
    monkeypatch.setattr("accounts.services.notifications.channels.smtp._QUIT_SECONDS", 0.01)
    server.replies["QUIT"] = hang
    send()
    assert server.recipients == ["max@example.com"]


def test_the_test_command_encodes_its_address_and_explains_a_failure(server):
    call_command("sendtestemail", "max@straße.example")
    assert server.recipients == ["max@xn--strae-oqa.example"]
    server.replies["MAIL"] = "550 Not allowed"
    with pytest.raises(CommandError, match="refused the sender"):
        call_command("sendtestemail", "max@example.com")
