"""Which URLs `check --deploy` warns of. tests/e2e/deployment/test_broker_tls.py tries them."""

import traceback

import pytest
from django.core.exceptions import ImproperlyConfigured

from dobon_project.checks import check_deployment
from dobon_project.config.broker import read_broker_urls


def warnings():
    return {warning.id for warning in check_deployment()}


@pytest.mark.parametrize(
    ("url", "is_warned_of"),
    [
        ("rediss://:secret@redis.example", True),
        ("rediss://redis.example/0?ssl_cert_reqs=none", True),
        ("rediss://redis.example?ssl_cert_reqs=CERT_NONE&ssl_ca_certs=/ca.pem", True),
        ("rediss://redis.example?ssl_cert_reqs=required&ssl_check_hostname=False", True),
        ("redis://redis.example?ssl_cert_reqs=none", True),
        ("rediss://one.example?ssl_cert_reqs=required;rediss://two.example", True),
        ("amqps://rabbit.example", True),
        ("rediss://redis.example?ssl_cert_reqs=required", False),
        ("rediss://redis.example?ssl_cert_reqs=optional", False),  # to a client, that is required
        ("rediss://redis.example?ssl_ca_certs=/ca.pem", False),
        ("redis://redis", False),
        ("redis+socket:///run/redis.sock", False),
        ("amqp://rabbit", False),
    ],
)
def test_a_broker_whose_certificate_goes_unchecked(url, is_warned_of, settings):
    settings.EMBEDDED_BROKER, settings.CELERY_BROKER_URL = False, url
    assert ("dobon.W006" in warnings()) == is_warned_of


@pytest.mark.parametrize(
    ("url", "is_warned_of"),
    [
        ("postgres://db.example/dobon", True),
        ("postgres://db.example/dobon?sslmode=require", True),
        ("postgres://localhost,db.example/dobon?sslmode=prefer&sslrootcert=/ca.pem", True),
        ("postgres://db/dobon?hostaddr=11.0.0.1", True),
        ("postgres://db.example/dobon?sslmode=verify-full", False),
        ("postgres://db.example/dobon?sslmode=verify-ca", False),
        ("postgres://db.example/dobon?sslmode=require&sslrootcert=/ca.pem", False),
        ("postgres://db.example/dobon?sslrootcert=system", False),
        ("postgres://db.example/dobon?sslmode=require&channel_binding=require", False),
        ("postgres://db.example/dobon?sslmode=disable", False),
        ("postgres://postgres/dobon", False),
        ("postgres://10.0.0.5,[::1],db.internal,%2Frun%2Fpg.d/dobon", False),
    ],
)
def test_a_remote_database_whose_certificate_goes_unchecked(url, is_warned_of, monkeypatch):
    monkeypatch.setattr("dobon_project.checks.connection_string", lambda: url)
    assert ("dobon.W007" in warnings()) == is_warned_of


def test_libpqs_environment_variables_count(monkeypatch):
    monkeypatch.setattr("dobon_project.checks.connection_string", lambda: "host=db.example")
    monkeypatch.setenv("PGSSLMODE", "verify-full")
    assert "dobon.W007" not in warnings()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:hunter2/x@host", "write / as %2F"),
        ("rediss://:hunter2@host?ssl_cert_reqs=yes", "required, optional or none"),
        ("redis://:hunter2@host?timeout=1", "unknown scheme or parameter"),
        ("reddis://:hunter2@host", "unknown scheme or parameter"),
        (" redis://:hunter2@host", "starts with a space"),
    ],
)
def test_a_bad_broker_url_is_explained_without_its_password(url, cause):
    with pytest.raises(ImproperlyConfigured, match=cause) as refusal:
        read_broker_urls(url)
    assert "hunter2" not in "".join(traceback.format_exception(refusal.value))
