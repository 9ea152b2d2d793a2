"""A password is hashed with no lock held, so the account can change meanwhile."""

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher, make_password
from django.contrib.auth.tokens import default_token_generator as codes
from django.db import connection

from accounts.hashers import Argon2
from accounts.models import Account
from dobon_project import settings as real
from tests.support.client import PASSWORD, Client

NEW_PASSWORD = "battery staple"


def reset_code():
    account = Account.objects.get()
    return f"{account.id.hex}.{codes.make_token(account)}"


def before_the_next_hash(monkeypatch, module, action):
    def act_and_hash(password):
        monkeypatch.setattr(f"{module}.make_password", make_password)
        action()
        return make_password(password)

    monkeypatch.setattr(f"{module}.make_password", act_and_hash)


@pytest.mark.django_db(transaction=True)
def test_no_hash_holds_a_database_connection(settings, monkeypatch):
    def watch(method):
        def watched(*arguments):
            held.append(connection.connection)
            return method(*arguments)

        monkeypatch.setattr(Argon2PasswordHasher, method.__name__, watched)

    held = []
    watch(Argon2PasswordHasher.encode)
    watch(Argon2PasswordHasher.verify)
    monkeypatch.setattr(Argon2, "memory_cost", 8)
    settings.PASSWORD_HASHERS = real.PASSWORD_HASHERS
    aki = Client.signed_up("aki")
    aki.post("/login", username="aki", password=PASSWORD).ok()
    aki.patch("/me", password=NEW_PASSWORD, current_password=PASSWORD).ok()
    aki.post("/password-reset/confirm", code=reset_code(), password=PASSWORD).ok()
    assert held == [None] * 5


def test_a_password_that_has_just_been_replaced_is_not_current(aki, monkeypatch):
    def change(password):
        return aki.patch("/me", password=password, current_password=PASSWORD)

    before_the_next_hash(
        monkeypatch, "accounts.services.auth.accounts", lambda: change(NEW_PASSWORD).ok()
    )
    assert change("another password").faults == {"current_password": "incorrect"}
    aki.post("/login", username="aki", password=NEW_PASSWORD).ok()


def test_a_reset_code_that_has_just_been_used_is_refused(aki, stranger, monkeypatch):
    def reset(password):
        return stranger.post("/password-reset/confirm", code=code, password=password)

    code = reset_code()
    before_the_next_hash(monkeypatch, "accounts.api.login", lambda: reset(NEW_PASSWORD).ok())
    assert set(reset("another password").faults) == {"code"}
    stranger.post("/login", username="aki", password=NEW_PASSWORD).ok()
