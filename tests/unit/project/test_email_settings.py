import traceback

import pytest
from django.core.exceptions import ImproperlyConfigured

from dobon_project.config.email import email_settings, sender


@pytest.mark.parametrize(
    ("url", "port", "encryption"),
    [
        ("smtp://mail.test", 25, []),
        ("smtp+tls://mail.test", 25, ["TLS"]),
        ("smtps://mail.test", 25, ["TLS"]),
        ("smtps://mail.test:587", 587, ["TLS"]),
        (" SMTP+TLS://mail.test:587/\n", 587, ["TLS"]),
        ("smtp+ssl://mail.test", 465, ["SSL"]),
        ("smtp+ssl://mail.test:2465", 2465, ["SSL"]),
        ("smtps://mail.test:465", 465, ["SSL"]),
        ("smtp+tls://mail.test:465", 465, ["SSL"]),
        ("smtp://mail.test:465", 465, ["SSL"]),
        ("smtps://mail.test:465?email_use_ssl=0", 465, ["TLS"]),
        ("smtp://mail.test:587?EMAIL_USE_TLS=True&EMAIL_USE_SSL=False", 587, ["TLS"]),
        ("smtp://mail.test/?email_use_ssl=1", 465, ["SSL"]),
        ("smtp://u:p@mail.test?timeout=30&from=dobon@other.test", 25, []),
    ],
)
def test_the_port_and_encryption(url, port, encryption):
    found = email_settings(url)
    assert (found["EMAIL_HOST"], found["EMAIL_PORT"]) == ("mail.test", port)
    assert [kind for kind in ("TLS", "SSL") if found[f"EMAIL_USE_{kind}"]] == encryption
    assert all(name.startswith("EMAIL_") for name in found)


@pytest.mark.parametrize(
    ("written", "password"),
    [
        *((raw, raw) for raw in ("p@ss", "12/a+b", "a:b", "a?b#c", "[a]", "100%", "合言葉")),
        ("%40%2F%2B%25%C3%A4", "@/+%ä"),
    ],
)
def test_a_password_may_be_percent_encoded_or_not(written, password):
    found = email_settings(f"smtp+tls://dobon@example.com:{written}@mail.test:587")
    assert [found[f"EMAIL_{name}"] for name in ("HOST_USER", "HOST_PASSWORD", "HOST", "PORT")] == [
        "dobon@example.com",
        password,
        "mail.test",
        587,
    ]


@pytest.mark.parametrize(
    ("written", "host"),
    [("[::1]:25", "::1"), ("mail_1", "mail_1"), ("straße.example", "xn--strae-oqa.example")],
)
def test_the_host(written, host):
    assert email_settings(f"smtp://{written}")["EMAIL_HOST"] == host


def test_mail_can_go_to_files():
    assert email_settings("filemail:////var/mail/dobon") == {
        "EMAIL_BACKEND": "django.core.mail.backends.filebased.EmailBackend",
        "EMAIL_FILE_PATH": "/var/mail/dobon",
    }


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("dobon:secret@mail.test", "must start with one of smtp://"),
        ("smtp:dobon:secret@mail.test", "must start with smtp://"),
        ("smtp://dobon:secret", "valid host"),
        ("smtp://dobon:secret@", "valid host"),
        ("smtp://dobon:secret@mail..test", "valid host"),
        ("smtp://dobon:secret@mail.test:99999", "port up to 65535"),
        ("smtp://dobon:secret?a=b@mail.test", "valid host"),
        ("smtp://dobon:secret%ff@mail.test", "as %25"),
        ("smtp://dobon:secret@mail.test?email_use_tls=maybe", "true or false"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(url, advice):
    with pytest.raises(ImproperlyConfigured, match=f"DOBON_EMAIL_URL.*{advice}") as raised:
        email_settings(url)
    assert "secret" not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dobon <dobon@localhost>", '"Dobon" <dobon@localhost>'),
        ('"Dobon, Inc." <a@Straße.example>', '"Dobon, Inc." <a@xn--strae-oqa.example>'),
        (" a@example.com\n", "a@example.com"),
        ("dobon", "dobon"),
    ],
)
def test_the_sender(text, expected):
    assert sender(text) == expected


@pytest.mark.parametrize(
    "text", ["Dobon, Inc. <a@example.com>", "Dobon a@example.com", "<>", "ドボン@example.com"]
)
def test_a_bad_sender_is_refused(text):
    with pytest.raises(ImproperlyConfigured, match="DOBON_EMAIL_FROM must be one address"):
        sender(text)
