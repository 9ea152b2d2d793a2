"""Registering devices, and how long they last."""

from base64 import b64encode, urlsafe_b64decode
from datetime import timedelta
from typing import get_args

import pytest

from accounts.models import Device, NotificationType, Push
from dobon_project.core.timestamps import timestamp
from dobon_project.ops.cleanup import clean_up
from games.tasks import send_pushes
from tests.support.client import PASSWORD, Client
from tests.support.games import IDLE, stage
from tests.support.push_service import base64url, needs_node

POINT = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
SECRET = "BTBZMqHH6r4Tts7J_aSIgg"
KEYS = {"p256dh": POINT, "auth": SECRET}
BROWSER = {"kind": "web_push", "endpoint": "https://push.invalid/secret-path", "keys": KEYS}


def decoded(text):
    return urlsafe_b64decode(text + "==")


def register(client, **fields):
    return client.post("/me/devices", **BROWSER | fields)


def logged_in():
    return Client(Client().post("/login", username="aki", password=PASSWORD).ok()["token"])


def test_the_server_gives_anyone_one_key(stranger, aki):
    server = stranger.get("/server").ok()
    assert (len(server["web_push_key"]), decoded(server["web_push_key"])[0]) == (87, 4)
    assert server["push_kinds"] == ["web_push"]
    assert aki.get("/server") == server


def test_a_device_is_listed_and_exported_without_its_secrets(aki):
    device = register(aki, expirationTime=1800000000000).ok(201)
    assert device == {
        "id": device["id"],
        "kind": "web_push",
        "language": "en",
        "types": list(get_args(NotificationType)),
        "created_at": timestamp(Device.objects.get().created_at),
        "current": True,
        "last_attempt": None,
    }
    assert aki.every("/me/devices") == aki.get("/me/export").ok()["devices"] == [device]
    assert logged_in().every("/me/devices") == [{**device, "current": False}]


@pytest.mark.parametrize(
    ("given", "language"), [("ja-JP", "ja"), ("EN", "en"), ("en_GB", "en"), (" ｊａ ", "ja")]
)
def test_a_language_may_be_a_tag(aki, given, language):
    assert register(aki, language=given).ok(201)["language"] == language


def test_the_language_defaults_to_the_accounts(aki):
    aki.patch("/me", language="ja").ok()
    assert register(aki).ok(201)["language"] == "ja"


def test_keys_may_be_in_standard_base64_with_padding_and_line_breaks(aki):
    point, secret = (b64encode(decoded(text)).decode() for text in (POINT, SECRET))
    register(aki, keys={"p256dh": f"{point[:76]}\n{point[76:]}\n", "auth": secret}).ok(201)
    assert Device.objects.values("p256dh", "auth").get() == KEYS


@pytest.mark.parametrize(
    ("fields", "faults"),
    [
        ({"keys": KEYS | {"p256dh": POINT[:-3] + "AAA"}}, {"keys.p256dh": "invalid"}),
        (
            {"keys": KEYS | {"p256dh": base64url(b"\2" + decoded(POINT)[1:33])}},
            {"keys.p256dh": "invalid"},
        ),
        ({"keys": KEYS | {"p256dh": "=="}}, {"keys.p256dh": "invalid"}),
        ({"keys": KEYS | {"auth": SECRET[:-2]}}, {"keys.auth": "invalid"}),
        ({"keys": KEYS | {"auth": "ドボン"}}, {"keys.auth": "invalid"}),
        ({"keys": {"auth": SECRET}}, {"keys.p256dh": "required"}),
        ({"keys": "x"}, {"keys": "wrong_type"}),
        ({"endpoint": "http://127.0.0.1/push"}, {"endpoint": "forbidden_address"}),
        ({"endpoint": "ftp://push.invalid/"}, {"endpoint": "invalid"}),
        ({"token": "abc"}, {"token": "not_allowed"}),
        ({"language": "fr-FR"}, {"language": "invalid_choice"}),
        ({"types": ["moved"]}, {"types.0": "invalid_choice"}),
        ({"kind": "apns"}, {"kind": "invalid_choice"}),
    ],
)
def test_bad_input_is_refused_by_field(aki, fields, faults):
    assert register(aki, **fields).faults == faults


def test_fcm_is_refused_by_name_until_the_operator_gives_credentials(aki):
    refusal = aki.post("/me/devices", kind="fcm", token="abc:123")
    assert refusal.faults == {"kind": "not_configured"}
    assert "no FCM credentials" in refusal["detail"]


def test_each_kind_needs_its_own_fields(aki, fcm):
    assert aki.get("/server")["push_kinds"] == ["web_push", "fcm"]
    assert aki.post("/me/devices", kind="fcm").faults == {"token": "required"}
    assert aki.post("/me/devices", kind="fcm", token="a b").faults == {"token": "invalid"}
    assert aki.post("/me/devices", kind="web_push", keys=KEYS).faults == {"endpoint": "required"}
    assert register(aki, kind="fcm", token="abc").faults == {"endpoint": "not_allowed"}


def test_posting_again_keeps_the_id_and_types_and_binds_the_new_token(aki):
    first, other = register(aki, types=["invited"]).ok(201), logged_in()
    assert register(other, language="ja").ok(201) == {**first, "language": "ja"}
    aki.post("/logout").ok(204)
    assert [device["id"] for device in other.every("/me/devices")] == [first["id"]]


@needs_node
def test_a_shared_browser_gets_only_its_latest_accounts_pushes(aki, ben, subscribe):
    browser = subscribe(aki, types=["your_move"])
    stage(aki, ben, **IDLE, pace="correspondence")
    taken = ben.post("/me/devices", kind="web_push", **browser.to_json()).ok(201)
    assert (aki.every("/me/devices"), taken["types"]) == ([], list(get_args(NotificationType)))
    stage(aki, ben, **IDLE, pace="correspondence")
    send_pushes()
    assert [message.payload["recipient"]["username"] for message in browser.received] == ["ben"]


def test_only_its_owner_changes_or_deletes_a_device(aki, ben):
    path = f"/me/devices/{register(aki)['id']}"
    assert ben.patch(path, types=[]).problem == ben.delete(path).problem == (404, "not_found")
    assert aki.patch(path, types=["INVITED", "invited"]).ok()["types"] == ["invited"]
    changed = aki.patch(path, language="ja").ok()
    assert (changed["language"], changed["types"]) == ("ja", ["invited"])
    aki.delete(path).ok(204)
    assert aki.delete(path).problem == (404, "not_found")


def test_every_route_needs_play(aki):
    path, reader = (
        f"/me/devices/{register(aki.with_scopes('play')).ok(201)['id']}",
        aki.with_scopes("read", "account"),
    )
    replies = (register(reader), reader.get("/me/devices"), reader.patch(path), reader.delete(path))
    assert {reply.problem for reply in replies} == {(403, "scope_missing")}


def test_the_limit_refuses_only_a_new_device(aki, settings):
    settings.THROTTLE, settings.LIMITS = True, ["devices=1"]
    register(aki).ok(201)
    assert register(aki, endpoint="https://push.invalid/2").problem == (409, "too_many_devices")
    register(aki).ok(201)


ENDINGS = {
    "logout": lambda phone, other: phone.post("/logout").ok(204),
    "revocation": lambda phone, other: other.delete(
        f"/me/tokens/{Device.objects.get().token_id}"
    ).ok(204),
    "password": lambda phone, other: other.patch(
        "/me", password="another horse", current_password=PASSWORD
    ).ok(),
    "deletion": lambda phone, other: other.delete("/me").ok(),
}


@pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)
def test_a_device_and_its_pushes_go_with_its_token(aki, ben, subscribe, end):
    subscribe(phone := logged_in())
    stage(aki, ben, **IDLE, pace="correspondence")
    assert Push.objects.exists()
    end(phone, aki)
    assert (Device.objects.count(), Push.objects.count()) == (0, 0)


def test_a_device_is_gone_as_soon_as_its_token_expires(aki, ben, subscribe, clock):
    expires_at = (clock.now + timedelta(minutes=1)).isoformat()
    browser = subscribe(aki.with_scopes("play", expires_at=expires_at))
    stage(aki, ben, **IDLE, pace="correspondence")
    clock.advance(60)
    send_pushes()
    assert browser.received == aki.every("/me/devices") == aki.get("/me/export")["devices"] == []
    assert aki.delete(f"/me/devices/{browser.id}").problem == (404, "not_found")
    clean_up()
    assert not Device.objects.exists()
