import io
import unicodedata

import pytest
from django.contrib.auth import authenticate
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.core.management import CommandError, call_command

from accounts.hashers import Argon2
from accounts.models import Account, Token
from accounts.services.auth import login
from dobon_project import settings as real
from tests.support.client import PASSWORD, Client

COMPOSED = "mañana häuser"
DECOMPOSED = unicodedata.normalize("NFD", COMPOSED)
OTHER_SPACE = COMPOSED.replace(" ", "\u3000")


@pytest.fixture(autouse=True)
def real_hasher(settings, monkeypatch):
    monkeypatch.setattr(Argon2, "memory_cost", 8)
    settings.PASSWORD_HASHERS = real.PASSWORD_HASHERS
    login._unknown_hash.cache_clear()


def log_in(password, username="aki"):
    return Client().post("/login", username=username, password=password).status


def store_as_typed(password):
    """Gives aki a hash like the first release's, which has other parameters."""
    hasher = Argon2PasswordHasher()
    hasher.memory_cost = 64
    Account.objects.update(password=hasher.encode(password, hasher.salt()))


@pytest.mark.parametrize("chosen", [COMPOSED, DECOMPOSED, OTHER_SPACE], ids=ascii)
def test_a_password_works_from_any_keyboard(stranger, chosen):
    aki = Client(stranger.post("/accounts", username="aki", password=chosen)["token"])
    assert [log_in(typed) for typed in (COMPOSED, DECOMPOSED, OTHER_SPACE)] == [200] * 3
    others = ("manana hauser", COMPOSED.upper(), f"{COMPOSED} ", "ｍañana häuser")
    assert [log_in(typed) for typed in others] == [401] * 4
    aki.patch("/me", password=PASSWORD, current_password=DECOMPOSED).ok()


@pytest.mark.parametrize(
    ("chosen", "typed"),
    [
        (COMPOSED, DECOMPOSED),
        (DECOMPOSED, COMPOSED),
        (OTHER_SPACE, unicodedata.normalize("NFD", OTHER_SPACE)),
        *(
            (same, same)
            for same in (DECOMPOSED, OTHER_SPACE, "ñ n\u0303 mixed", "tab\t\u200d\uffff")
        ),
    ],
    ids=ascii,
)
def test_a_password_that_was_hashed_as_typed_still_works(aki, chosen, typed):
    store_as_typed(chosen)
    assert [log_in(typed), log_in(chosen), log_in("wrong")] == [200, 200, 401]


def test_a_login_renews_an_old_hash_and_keeps_the_other_tokens(aki):
    store_as_typed(OTHER_SPACE)
    assert [log_in(COMPOSED), log_in(OTHER_SPACE), log_in(COMPOSED)] == [401, 200, 200]
    assert "m=8,t=1,p=1" in Account.objects.get().password
    aki.get("/me").ok()


def test_two_logins_that_both_renew_a_hash_both_succeed(aki, monkeypatch):
    def hash_and_be_overtaken(password):
        monkeypatch.setattr(login, "make_password", make_password)
        assert log_in(PASSWORD) == 200
        return make_password(password)

    store_as_typed(PASSWORD)
    make_password = login.make_password
    monkeypatch.setattr(login, "make_password", hash_and_be_overtaken)
    assert (log_in(PASSWORD), Token.objects.count()) == (200, 3)


def test_an_unknown_account_costs_as_many_hashes_as_a_wrong_password(aki, monkeypatch):
    def hashes(username):
        checks = []
        monkeypatch.setattr(Argon2PasswordHasher, "verify", lambda *_: checks.append(1))
        assert log_in(OTHER_SPACE, username) == 401
        return len(checks)

    assert hashes("aki") == hashes("nobody@example.com") == 3


def test_a_very_long_password_at_the_admin_is_not_normalised(db, monkeypatch):
    monkeypatch.setattr("accounts.hashers._OPAQUE_STRING", None)
    assert authenticate(username="nobody", password="a" + "\u0301\u0316" * 1000) is None


def create_operator(name, **options):
    errors = io.StringIO()
    call_command("createsuperuser", username=name, stderr=errors, verbosity=0, **options)
    return errors.getvalue()


def test_a_weak_password_from_the_environment_gets_a_warning(db, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", "1")
    assert "too short" in create_operator("ａｄｍｉｎ", interactive=False)
    assert authenticate(username="admin", password="1").username == "admin"
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", COMPOSED)
    assert create_operator("蓮", interactive=False) == ""
    assert authenticate(username="蓮", password=DECOMPOSED).is_staff


def test_a_weak_password_that_is_typed_is_asked_for_again(db, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    typed = iter(["1", "1", PASSWORD, PASSWORD])
    monkeypatch.setattr("getpass.getpass", lambda *_: next(typed))
    monkeypatch.setattr("builtins.input", lambda question: "n")
    assert "too short" in create_operator("admin", stdin=Terminal())
    assert authenticate(username="admin", password=PASSWORD).is_staff


def test_an_operators_name_must_be_well_spelt(db):
    with pytest.raises(CommandError, match="a space"):
        create_operator("the admin", interactive=False)
