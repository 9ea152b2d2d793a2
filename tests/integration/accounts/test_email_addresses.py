import re

import pytest

from accounts.models import Account, Letter
from tests.support.client import PASSWORD, Client

REFUSED = (401, "bad_credentials")


def verified(name, email, password=PASSWORD):
    session = Client().post("/accounts", username=name, password=password, email=email).ok(201)
    Account.objects.filter(username=name).update(email_verified=True)
    return Client(session["token"])


def log_in(username, password=PASSWORD, address="127.0.0.1"):
    return Client(address=address).post("/login", username=username, password=password)


@pytest.mark.parametrize(
    ("stored", "asked", "letters"),
    [
        ("ayu@bücher.example", "ayu@xn--bcher-kva.example", 1),
        ("ayu@xn--bcher-kva.example", "AYU@BU\u0308CHER.example", 1),
        ("ayu@例え.example", "ａｙｕ＠例え。ｅｘａｍｐｌｅ", 1),
        ("ayu@i❤.example", "ayu@xn--i-7iq.example", 1),
        ("max@straße.example", "max@xn--strae-oqa.example", 1),
        ("max@straße.example", "max@strasse.example", 0),
        ("max@strasse.example", "max@straße.example", 0),
    ],
    ids=ascii,
)
def test_an_address_is_found_by_any_spelling_of_its_own_domain(stranger, stored, asked, letters):
    assert verified("ayu", stored).get("/me")["email"] == stored
    stranger.post("/password-reset", email=asked).ok(202)
    assert Letter.objects.count() == letters
    assert log_in(asked).status == (200 if letters else 401)


@pytest.mark.parametrize(
    "email",
    [
        "山田@example.com",
        "ı@example.com",
        "a@b\u00a0c.example",
        "a@\ufffd.example",
        "a@é",
        "=?utf-8?q?b?=@example.com",
        "@",
    ],
)
def test_an_address_that_mail_cannot_reach_is_refused(aki, email):
    assert aki.patch("/me", email=email).faults == {"email": "invalid"}


@pytest.mark.parametrize(
    ("email", "still_verified"),
    [
        ("ayu@xn--strae-oqa.EXAMPLE", True),
        ("Ayu@straße.example", False),
        ("ayu@strasse.example", False),
    ],
)
def test_only_another_spelling_of_the_domain_stays_verified(db, email, still_verified):
    account = verified("ayu", "ayu@straße.example").patch("/me", email=email).ok()
    assert (account["email"], account["email_verified"]) == (email, still_verified)


def test_spellings_of_one_address_share_its_limit_on_mail(stranger, settings):
    settings.THROTTLE = True
    spellings = ["a@bücher.example", "A@xn--bcher-kva.example"] * 2
    statuses = [stranger.post("/password-reset", email=email).status for email in spellings]
    assert statuses == [202, 202, 202, 429]


def test_only_a_verified_address_logs_in(db):
    Client.signed_up("ben", email="ayu@example.com")
    assert log_in("ayu@example.com").problem == REFUSED
    ayu = verified("ayu", "ayu@example.com")
    assert log_in(" Ayu@Example.com ").ok()["account"]["username"] == "ayu"
    assert log_in("ayu@example.com", "wrong").problem == REFUSED
    ayu.patch("/me", email="new@example.com").ok()
    assert [log_in(email).status for email in ("ayu@example.com", "new@example.com")] == [401, 401]


def test_an_address_names_nobody_except_at_login(aki, stranger):
    verified("ayu", "ayu@example.com")
    assert stranger.get("/players/ayu@example.com").status == 404
    game = aki.post("/games").ok(201)["id"]
    invited = aki.post(f"/games/{game}/invitations", username="ayu@example.com")
    assert invited.faults == {"username": "not_found"}


def test_the_password_chooses_among_accounts_that_share_an_address(db):
    for name, password in [("ayu", PASSWORD), ("ayu-bot", PASSWORD), ("ben", "battery staple")]:
        verified(name, "home@example.com", password)
    assert log_in("home@example.com", "battery staple")["account"]["username"] == "ben"
    both = log_in("home@example.com")
    assert both.faults == {"username": "ambiguous"}
    assert both["detail"].endswith("ayu, ayu-bot")


def test_guesses_at_an_address_from_anywhere_are_limited(db, settings, clock):
    settings.THROTTLE = True
    spellings = ["ayu@bücher.example", "AYU@xn--bcher-kva.example"] * 6
    statuses = [log_in(name, "wrong", f"192.0.2.{n}").status for n, name in enumerate(spellings)]
    assert statuses == [401] * 10 + [429] * 2


def test_the_limits_do_not_show_whose_address_it_is(db, settings, clock):
    verified("ayu", "ayu@example.com")
    settings.THROTTLE = True

    def guesses(name):
        replies = [log_in(name, "wrong", f"192.0.2.{n % 3}") for n in range(24)]
        return [(r.status, re.search('"login";[^,]*', r.headers["RateLimit"])[0]) for r in replies]

    assert guesses("ayu") == guesses("nobody")
    assert guesses("ayu@example.com") == guesses("nobody@example.com")


def test_a_stored_address_that_would_now_be_refused_can_be_sent_back(aki):
    account = Account.objects.get()
    account.email = "ılgın@example.com"
    account.save()
    assert aki.patch("/me", email=account.email, language="ja").ok()["email"] == account.email
