"""Whom a request is charged to, what it costs, and what its reply says about that."""

from datetime import timedelta
from ipaddress import ip_network

import pytest
from django.test import RequestFactory

from dobon_project.core.api.problems import Problem
from dobon_project.core.api.rate_limiting.addresses import limited_address
from dobon_project.core.api.rate_limiting.throttling import RateLimit
from dobon_project.core.realtime.stream_limits import STREAMS_PER_ADDRESS, acquire_lease
from tests.support.client import PASSWORD, Client
from tests.support.games import start

MINUTE = timedelta(minutes=1)


@pytest.fixture
def limits(settings, stranger):
    def set_limits(*entries):
        settings.THROTTLE, settings.LIMITS = True, entries

    return set_limits


def wait_for(limit, cost=1):
    """Charges the limit, and returns the seconds that it asks to wait, or 0 if it accepts."""
    try:
        limit.consume("someone", cost)
    except Problem as problem:
        return problem.retry_after
    return 0


def ask_for_hint(client):
    return client.get(f"{start(client, players=2).path}/hint")


def ask_for_mail(client):
    return client.post("/me/email/verification")


def send_test_webhook(client):
    return client.post(f"/me/webhooks/{client.id}/test")


def ask_for_rematch(client):
    return client.post(f"/games/{client.id}/rematch")


def export_account(client):
    return client.get("/me/export")


def test_a_charge_takes_its_cost(limits, clock):
    limits()
    limit = RateLimit("work", 10, MINUTE)
    assert [wait_for(limit, cost) for cost in (7, 4, 3, 1)] == [0, 6, 0, 6]


def test_a_cost_over_the_whole_allowance_needs_a_full_bucket_and_leaves_a_debt(limits, clock):
    limits()
    limit = RateLimit("work", 10, MINUTE)
    assert [wait_for(limit, cost) for cost in (1, 25)] == [0, 6]
    clock.advance(6)
    assert [wait_for(limit, cost) for cost in (25, 1, 25)] == [0, 96, 150]


@pytest.mark.parametrize("allowance", [1, 7, 13, 999_999, 1_000_000, 10**9])
def test_rounding_to_microseconds_does_not_change_the_allowance(limits, allowance):
    limits(f"work={allowance}/minute")
    limit = RateLimit("work", 10, MINUTE)
    assert [wait_for(limit, cost) > 0 for cost in (allowance - 1, 1, 1)] == [False, False, True]


@pytest.mark.parametrize(
    ("name", "act"),
    [
        ("hint", ask_for_hint),
        ("mail", ask_for_mail),
        ("webhook-test", send_test_webhook),
        ("invitation", ask_for_rematch),
        ("account-export", export_account),
    ],
)
def test_an_account_has_its_own_limit_under_its_address_ceiling(limits, aki, ben, chie, name, act):
    limits(f"{name}=1/hour", f"{name}-address=2/hour")
    refused = [act(client).status == 429 for client in (aki, aki, aki, ben, chie)]
    assert refused == [False, True, True, False, True]


def test_only_a_request_with_a_password_is_charged_for_a_hash(limits, stranger):
    limits("password=5/hour")
    guest = Client.guest()
    replies = [
        guest.patch("/me", username="aki").ok(),
        stranger.post("/accounts", username="ben", password="short").ok(400),
        guest.patch("/me", username="aki", password=PASSWORD).ok(),
        guest.patch("/me", password="another one", current_password=PASSWORD).ok(),
        stranger.post("/accounts", username="ben", password=PASSWORD).ok(201),
        stranger.post("/login", username="ben", password=PASSWORD).ok(),
        stranger.post("/password-reset/confirm", code="x", password=PASSWORD).ok(429),
        guest.patch("/me", username="akiko").ok(),
    ]
    balances = [reply.headers["RateLimit"].partition('"password";r=')[2][:1] for reply in replies]
    assert balances == ["", "", "4", "2", "1", "0", "0", ""]


def test_an_exempt_address_keeps_only_the_limits_by_account(limits, settings, aki):
    limits("address=1/hour", "guest=1/hour", "login=1/hour", "login-to=3/hour", "account=2/hour")
    settings.EXEMPT_NETWORKS = [ip_network("192.0.2.0/24"), ip_network("2001:db8::1")]

    def guests(address):
        return [Client(address=address).post("/guests").status for _ in range(2)]

    for exempt in ("192.0.2.7", "::ffff:192.0.2.7", "2001:db8::1"):
        assert guests(exempt) == [201, 201]
    for other in ("192.0.3.7", "2001:db8::2"):
        assert guests(other) == [201, 429]
    school, pupil = Client(address="192.0.2.7"), Client(aki.token, "192.0.2.7")
    guesses = [school.post("/login", username="aki", password="wrong") for _ in range(4)]
    assert [reply.status for reply in guesses] == [401, 401, 401, 429]
    assert [pupil.get("/me").status for _ in range(3)] == [200, 200, 429]


def test_an_exempt_address_has_no_cap_on_streams(limits, settings):
    limits("streams-address=1")
    request = RequestFactory().get("/", REMOTE_ADDR="192.0.2.7")
    assert acquire_lease(limited_address(request), STREAMS_PER_ADDRESS)
    with pytest.raises(Problem, match="throttled"):
        acquire_lease(limited_address(request), STREAMS_PER_ADDRESS)
    settings.EXEMPT_NETWORKS = [ip_network("192.0.2.0/24")]
    assert acquire_lease(limited_address(request), STREAMS_PER_ADDRESS) is None


def test_replies_and_errors_report_what_remains(limits, stranger, clock):
    limits("address=4/minute")
    replies = [
        stranger.get("/rulesets"),
        Client("wrong").get("/me"),
        stranger.get("/players/nobody"),
        stranger.post("/login"),
        stranger.get("/rulesets"),
    ]
    assert {reply.headers["RateLimit-Policy"] for reply in replies} == {'"address";q=4;w=60'}
    assert [(reply.status, reply.headers["RateLimit"]) for reply in replies] == [
        (200, '"address";r=3;t=15'),
        (401, '"address";r=2;t=30'),
        (404, '"address";r=1;t=45'),
        (400, '"address";r=0;t=15'),
        (429, '"address";r=0;t=15'),
    ]
    assert replies[-1].headers["Retry-After"] == "15"
    clock.advance(15)
    stranger.get("/rulesets").ok()


def test_a_reply_reports_every_limit_that_is_on(limits, aki, clock):
    limits()
    game = start(aki, players=2)
    clock.advance(60)
    headers = aki.get(f"{game.path}/hint").headers
    assert (headers["RateLimit-Policy"], headers["RateLimit"]) == (
        '"account";q=1200;w=60, "hint";q=30;w=60, "hint-address";q=600;w=60',
        '"account";r=1199;t=1, "hint";r=29;t=2, "hint-address";r=599;t=1',
    )
    limits("account=off")
    assert "RateLimit" not in aki.get("/me").headers


def test_no_reply_reports_what_others_have_sent_to_an_account(limits, stranger):
    limits()
    login = stranger.post("/login", username="aki", password="wrong")
    reset = stranger.post("/password-reset", email="aki@example.org")
    assert login.headers["RateLimit-Policy"] == (
        '"address";q=6000;w=60, "login";q=10;w=60, "password";q=300;w=600'
    )
    assert reset.headers["RateLimit-Policy"] == '"address";q=6000;w=60, "mail-address";q=60;w=3600'
