from urllib.parse import quote

import pytest

from accounts.models import Account
from tests.support.client import PASSWORD, Client
from tests.support.racing import at_once

TAKEN = (409, "username_taken")


def stored(name):
    """An account with a name that an earlier release accepted."""
    client = Client.signed_up(f"p{Account.objects.count()}")
    account = Account.objects.get(id=client.id)
    account.username = name
    account.save()
    return client


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("蓮", "蓮"),
        ("メアリー・アン", "ﾒｱﾘｰ･ｱﾝ"),
        ("น้ำตาล", "น้\u0e4d\u0e32ตาล"),
        ("葛\U000e0100城", "葛城"),
        ("\ufa19田", "\u795e田"),
        ("علی\u200cرضا", "علیرضا"),
        ("ジョン゠スミス", "ジョン＝スミス"),
        ("O'Brien", "o’brien"),
    ],
    ids=ascii,
)
def test_a_name_is_shown_as_spelt_and_found_from_any_keyboard(stranger, name, typed):
    Client.signed_up(name)
    session = stranger.post("/login", username=typed, password=PASSWORD).ok()
    assert session["account"]["username"] == name
    assert stranger.get(f"/players/{quote(typed)}").ok()["username"] == name
    assert stranger.post("/accounts", username=typed, password=PASSWORD).problem == TAKEN


@pytest.mark.parametrize(
    ("name", "code"), [("admin", "reserved"), ("deleted-1", "reserved"), ("ry\u043e-t", "invalid")]
)
def test_a_misleading_name_is_refused_at_sign_up_and_as_a_new_name(aki, stranger, name, code):
    assert stranger.post("/accounts", username=name, password=PASSWORD).faults == {"username": code}
    assert aki.patch("/me", username=name).faults == {"username": code}


def test_a_look_alike_is_taken_until_its_model_is_free(aki, stranger):
    coco = Client.signed_up("coco")
    refused = stranger.post("/accounts", username="сосо", password=PASSWORD)
    assert (refused.problem, "looks too much like" in refused["detail"]) == (TAKEN, True)
    assert aki.patch("/me", username="C0C0").problem == TAKEN
    assert stranger.get(f"/players/{quote('сосо')}").status == 404
    coco.patch("/me", username="c0co").ok()
    coco.delete("/me").ok()
    aki.patch("/me", username="сосо").ok()


def test_a_change_of_case_cannot_make_a_look_alike(stranger):
    Client.signed_up("Alice")
    assert Client.signed_up("aiice").patch("/me", username="AIice").problem == TAKEN


@pytest.mark.parametrize("name", ["admin", "ry\u043e-t", "c0co", "a" + "\u0334" * 9], ids=ascii)
def test_the_owner_of_a_name_that_would_now_be_refused_keeps_it(aki, stranger, name):
    Client.signed_up("coco")
    owner = stored(name)
    assert stranger.post("/login", username=name, password=PASSWORD)["account"]["id"] == owner.id
    assert owner.patch("/me", username=name, language="ja").ok()["username"] == name
    assert aki.patch("/me", username=name).problem == TAKEN


def test_a_guest_may_sign_up_under_its_generated_name(stranger):
    guest = Client.guest()
    name = guest.get("/me")["username"]
    assert not guest.patch("/me", username=name, password=PASSWORD).ok()["guest"]


def test_a_name_that_spells_an_id_does_not_stand_for_it(stranger):
    Client.signed_up("\ufb00" * 16)
    assert stranger.get(f"/players/{'f' * 32}").status == 404


@pytest.mark.parametrize("name", ["a%00b", "%ED%A0%80", "%20"])
def test_what_cannot_be_a_name_is_not_found(stranger, name):
    assert stranger.get(f"/players/{name}").problem == (404, "not_found")


@pytest.mark.django_db(transaction=True)
def test_look_alikes_that_sign_up_together_get_one_account():
    def sign_up(name):
        return lambda: Client().post("/accounts", username=name, password=PASSWORD).status

    names = ["coco", "c0co", "coc0", "c0c0", "сосо"]
    assert sorted(at_once(*map(sign_up, names))) == [201, 409, 409, 409, 409]
