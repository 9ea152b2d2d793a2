from functools import partial

import pytest

from dobon_project.core.api.rate_limiting.throttling import delete_idle_counters
from dobon_project.models import Allowance
from tests.support.client import PASSWORD, Client
from tests.support.games import start
from tests.support.racing import at_once


@pytest.fixture(autouse=True)
def throttle(settings):
    settings.THROTTLE = True


def test_one_address_gets_few_guesses_at_an_account_and_the_limit_refills(aki, stranger, clock):
    def attempt(name="aki"):
        return stranger.post("/login", username=name, password="wrong")

    names = ["aki", " AKI ", "ａｋｉ", aki.id, aki.id.upper()] * 2
    assert [attempt(name).status for name in names] == [401] * 10
    refused = attempt()
    assert (refused.problem, refused.headers["Retry-After"]) == ((429, "throttled"), "6")
    assert attempt("a-classmate").status == 401
    Client(address="192.0.2.1").post("/login", username="aki", password=PASSWORD).ok()
    clock.advance(6)
    assert [attempt().status, attempt().status] == [401, 429]


def test_guessing_one_password_from_many_addresses_is_limited_too(aki):
    names = ["aki", "AKI", aki.id] * 7
    replies = [
        Client(address=f"192.0.2.{number}").post("/login", username=name, password="wrong")
        for number, name in enumerate(names)
    ]
    assert [reply.status for reply in replies] == [401] * 20 + [429]


def test_neither_a_new_token_nor_a_new_ipv6_address_gives_more_guests(stranger, settings):
    settings.LIMITS = ["guest=20/hour"]
    client = stranger
    for number in range(20):
        client = Client(
            Client(client.token, f"2001:db8::{number:x}").post("/guests").ok(201)["token"]
        )
    assert Client(client.token, "2001:db8::ffff").post("/guests").status == 429
    Client(address="2001:db8:0:1::1").post("/guests").ok(201)


@pytest.mark.django_db(transaction=True)
def test_requests_at_once_cannot_overdraw_a_limit(stranger, settings):
    settings.LIMITS = ["sign-up=10/hour"]
    body = {"password": PASSWORD}
    sign_ups = [partial(Client().post, "/accounts", username=f"user{n}", **body) for n in range(20)]
    assert sorted(reply.status for reply in at_once(*sign_ups)) == [201] * 10 + [429] * 10


def test_play_is_limited_generously_and_by_account(aki, ben, stranger, clock):
    aki.get("/me").ok()
    key = Allowance.objects.get(key__startswith="account:").key
    assert all(aki.get("/me").status == 200 for _ in range(100))
    clock.advance(60)
    Allowance.objects.filter(key=key).update(full_at=clock.now)
    clock.advance(-60)
    assert [client.get("/rulesets").status for client in (aki, ben, stranger)] == [429, 200, 200]

    clock.advance(hours=2)
    delete_idle_counters()
    assert not Allowance.objects.exists()


def test_open_games_are_capped(aki, ben, settings):
    settings.LIMITS = ["games=2"]
    first, _ = start(aki, players=2, key="k"), start(aki, ben)
    theirs = start(ben, players=2)
    for refused in (aki.post("/games"), aki.post(f"{theirs.path}/join")):
        assert refused.problem == (409, "too_many_games")
    assert start(aki, players=2, key="k").id == first.id, "a retry is no new game"

    first.post(0, "leave").ok()
    aki.post("/games").ok(201)
    settings.THROTTLE = False
    aki.post("/games").ok(201)


def test_tokens_and_webhooks_are_capped(aki, settings):
    settings.LIMITS = ["tokens=1", "webhooks=1"]
    token = partial(aki.post, "/me/tokens", name="x", scopes=["read"])
    webhook = partial(aki.post, "/me/webhooks", url="https://hooks.invalid/", types=["your_move"])
    codes = [create().get("code") for create in (token, token, webhook, webhook)]
    assert codes == [None, "too_many_tokens", None, "too_many_webhooks"]


def test_refused_requests_count_too(stranger, settings):
    settings.LIMITS = ["address=3/hour"]
    refused = [Client("wrong").get("/me"), stranger.get("/me"), stranger.post("/login")]
    assert [reply.status for reply in refused] == [401, 401, 400]
    assert (Client("wrong").get("/me").status, stranger.post("/login").status) == (429, 429)
