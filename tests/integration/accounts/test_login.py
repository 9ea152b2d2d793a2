import pytest
from django.contrib.auth.hashers import check_password

from accounts.models import Token
from tests.support.client import PASSWORD, Client

NO_SCORE = {"points": 0, "rounds": 0, "rounds_won": 0, "games": 0, "games_won": 0}
NO_SCORE |= {"ranked_points": 0, "rating": None, "provisional": True}


def test_signing_up_gives_a_token_that_is_stored_only_as_a_hash(stranger):
    session = stranger.post("/accounts", username="aki", password=PASSWORD).ok(201)
    assert Client(session["token"]).get("/me") == session["account"]
    assert session["account"]["scores"] == {"dobon": NO_SCORE, "den": NO_SCORE}
    assert session["token"] not in str(list(Token.objects.values()))


@pytest.mark.parametrize("name", ["あき", "山田_太郎", "प्रिया", "Ünal-7", "ユーザー", "x" * 30])
def test_a_username_may_be_in_any_script(stranger, name):
    assert Client.signed_up(name).get("/me")["username"] == name


@pytest.mark.parametrize(
    "name",
    ["a", "x" * 31, "a b", "a/b", "<b>", "a\x00b", "a\u3164", "a\u202eb", "\u0301a", "\ud800a"],
)
def test_other_usernames_are_refused(stranger, name):
    reply = stranger.post("/accounts", username=name, password=PASSWORD)
    assert reply.faults == {"username": "invalid"}


@pytest.mark.parametrize(
    ("first", "second"), [("aki", "ＡＫＩ"), ("straße", "STRASSE"), ("アキ", "ｱｷ")]
)
def test_usernames_are_unique_whatever_their_case_or_width(stranger, first, second):
    Client.signed_up(first)
    reply = stranger.post("/accounts", username=second, password=PASSWORD)
    assert reply.problem == (409, "username_taken")


def test_a_short_password_and_a_bad_address_are_both_named(stranger):
    reply = stranger.post("/accounts", username="aki", password="short", email="aki@")
    assert reply.faults == {"password": "min_length", "email": "invalid"}


def test_a_guest_gets_a_generated_name(stranger):
    account = stranger.send("POST", "/guests").ok(201)["account"]
    assert account["guest"]
    assert account["username"].startswith("guest-")


def test_login_takes_the_name_in_any_case_or_the_id(aki, stranger):
    for name in (" AKI ", aki.id):
        session = stranger.post("/login", username=name, password=PASSWORD).ok()
        assert Client(session["token"]).get("/me")["id"] == aki.id


@pytest.mark.parametrize(("name", "password"), [("aki", "wrong"), ("nobody", PASSWORD), ("!", "x")])
def test_bad_credentials_get_401(aki, stranger, name, password):
    reply = stranger.post("/login", username=name, password=password)
    assert reply.problem == (401, "bad_credentials")


def test_logout_revokes_only_its_own_token(aki, stranger):
    other = Client(stranger.post("/login", username="aki", password=PASSWORD)["token"])
    aki.post("/logout").ok(204)
    assert aki.get("/me").problem == (401, "unauthenticated")
    other.get("/me").ok()


@pytest.mark.parametrize("header", ["Bearer nonsense", "Bearer", "Basic YTpi", "Bearer ü"])
def test_a_bad_token_is_refused_even_on_a_public_route(stranger, header):
    reply = stranger.get("/rulesets", {"Authorization": header})
    assert reply.problem == (401, "unauthenticated")


def test_a_login_overtaken_by_a_new_password_gets_no_token(aki, stranger, monkeypatch):
    def check_and_be_overtaken(*_):
        monkeypatch.setattr("accounts.services.auth.login.check_password", check_password)
        aki.patch("/me", password="battery staple", current_password=PASSWORD).ok()
        return True

    monkeypatch.setattr("accounts.services.auth.login.check_password", check_and_be_overtaken)
    reply = stranger.post("/login", username="aki", password=PASSWORD)
    assert (reply.problem, Token.objects.count()) == ((401, "bad_credentials"), 1)
