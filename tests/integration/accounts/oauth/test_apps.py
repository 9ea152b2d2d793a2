"""Registering apps, and connecting and disconnecting them."""

import pytest
from django import test

from accounts import models
from accounts.services.auth import password_reset
from accounts.services.auth.mailed_codes import join_code
from dobon_project.api_examples import BODIES
from dobon_project.ops.cleanup import clean_up
from tests.support.client import PASSWORD, Client
from tests.support.oauth import App, client_with, refusal
from tests.support.racing import at_once

WEBHOOK = {"url": "https://hooks.example/", "types": ["invited"]}


def add_device(client, name="one"):
    body = BODIES["create_device"] | {"endpoint": f"https://push.example/{name}"}
    return client.post("/me/devices", **body)


@pytest.mark.parametrize(
    "uri",
    [
        "http://app.example/cb",
        "http://127.0.0.1.evil.example/cb",
        "http://localhost@evil.example/",
        "https://app.example/cb#part",
        "https://*.example/cb",
        "https://user@app.example/",
        "https://app.example:port/",
        "https://アプリ.example/",
        "https:///cb",
        "https://[/",
        "javascript:alert(1)",
        "data:text/html,a.b",
        "myapp://cb",
        "app.example:8080/cb",
        "/callback",
    ],
)
def test_an_unsafe_redirect_cannot_be_registered(aki, uri):
    reply = aki.post("/me/apps", name="App", redirect_uris=["https://app.example/", uri])
    assert reply.faults == {"redirect_uris.1": "invalid"}


def test_only_its_owner_sees_changes_and_deletes_an_app(aki, ben):
    app = App(aki, confidential=True, redirect_uris=[" https://app.example/callback\n"] * 2)
    (listed,) = aki.every("/me/apps")
    assert (listed["redirect_uris"], listed["confidential"]) == (
        ["https://app.example/callback"],
        True,
    )
    assert "client_secret" not in listed
    for reply in (
        ben.get(app.path),
        ben.patch(app.path, name="Mine"),
        ben.post(f"{app.path}/secret"),
        ben.send("PUT", f"{app.path}/webhook", WEBHOOK),
        ben.delete(app.path),
    ):
        assert reply.problem == (404, "not_found")
    assert aki.patch(app.path, name="New").ok() == aki.get(app.path) == listed | {"name": "New"}


def test_apps_and_connected_apps_are_capped(aki, ben, settings):
    first, second = App(aki), App(ben)
    settings.THROTTLE, settings.LIMITS = True, ["apps=1", "connected-apps=1"]
    assert aki.post("/me/apps", name="More").problem == (409, "too_many_apps")
    for _ in range(2):
        first.connect(aki)
    refused = aki.post("/me/authorizations", request=second.request())
    assert refused.problem == (409, "too_many_connected_apps")


def test_an_app_is_listed_once_with_all_its_scopes_and_apart_from_the_tokens(app, aki, chie):
    app.connect(aki, "notify")
    app.connect(aki, "read")
    app.connect(chie, "play")
    (connected,) = aki.every("/me/authorizations")
    assert (connected["app"]["name"], connected["scopes"]) == ("Chatty", ["read", "notify"])
    export = aki.get("/me/export").ok()
    assert export["connected_apps"] == [connected]
    assert len(aki.every("/me/tokens")) == len(export["tokens"]) == 1
    assert app.owner.get("/me/export")["apps"] == app.owner.every("/me/apps")


def reset_password(app, player):
    account = models.Account.objects.get(id=player.id)
    code = join_code(account, password_reset.codes.make_token(account))
    Client().post("/password-reset/confirm", code=code, password="a new password").ok()


def delete_in_the_admin(app, player):
    admin = test.Client()
    admin.force_login(models.Account.objects.create_superuser("operator"))
    admin.post("/admin/accounts/app/", {"action": "delete", "_selected_action": app.id})


ENDINGS = {
    "disconnect": lambda app, player: player.delete(f"/me/authorizations/{app.id}").ok(204),
    "new password": lambda app, player: player.patch(
        "/me", password="a new password", current_password=PASSWORD
    ).ok(),
    "reset": reset_password,
    "player deleted": lambda app, player: player.delete("/me").ok(),
    "app deleted": lambda app, player: app.owner.delete(app.path).ok(204),
    "owner deleted": lambda app, player: app.owner.delete("/me").ok(),
    "operator": delete_in_the_admin,
}


@pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)
def test_ending_a_connection_ends_its_tokens_codes_webhooks_and_devices(app, aki, chie, end):
    bystander = App(chie).connect(chie)
    me, code = app.connect(aki, "read play notify"), app.code(aki)
    device = app.post("device").ok()
    aki.post("/me/authorizations", user_code=device["user_code"]).ok()
    me.post("/me/webhooks", **WEBHOOK).ok(201)
    add_device(me).ok(201)

    end(app, aki)
    assert (me.get("/me").status, bystander.get("/me").status) == (401, 200)
    for reply in app.refresh(me.tokens), app.exchange(code), app.poll(device):
        assert reply["error"] in ("invalid_grant", "invalid_client")
    assert (models.Webhook.objects.count(), models.Device.objects.count()) == (0, 0)


def test_disconnecting_needs_a_connection(app, aki, chie):
    connected = app.connect(chie)
    for client_id in (app.id, "nonsense"):
        assert aki.delete(f"/me/authorizations/{client_id}").problem == (404, "not_found")
    connected.get("/me").ok()


def test_an_apps_device_outlasts_its_access_token_and_expires_with_its_grant(app, aki, clock):
    me = app.connect(aki)
    device = add_device(me).ok(201)
    clock.advance(days=30)
    assert clean_up()["tokens"] == 1
    assert client_with(app.refresh(me.tokens)).every("/me/devices") == [device]
    assert [each["current"] for each in aki.every("/me/devices")] == [False]
    clock.advance(days=90)
    assert aki.every("/me/devices") == []
    assert (clean_up()["grants"], models.Device.objects.count()) == (1, 0)


def test_an_app_cannot_touch_the_players_other_devices_and_webhooks(app, aki):
    me, other = app.connect(aki, "play notify"), App(aki).connect(aki, "play notify")
    for number, owner in enumerate((aki, other)):
        device, hook = (
            add_device(owner, number).ok(201),
            owner.post("/me/webhooks", **WEBHOOK).ok(201),
        )
        assert me.patch(f"/me/devices/{device['id']}", types=[]).status == 404
        assert me.delete(f"/me/devices/{device['id']}").status == 404
        assert me.post(f"/me/webhooks/{hook['id']}/test").status == 404
        assert me.delete(f"/me/webhooks/{hook['id']}").status == 404
    assert me.every("/me/devices") == me.every("/me/webhooks") == []
    assert [len(each.every("/me/webhooks")) for each in (aki, other)] == [2, 1]


def test_apps_cannot_use_up_the_players_devices_and_webhooks(app, aki, settings):
    settings.THROTTLE, settings.LIMITS = True, ["devices=1", "webhooks=1"]
    for owner in (app.connect(aki, "play notify"), aki):
        assert [add_device(owner, f"{owner.token}{n}").status for n in (1, 2)] == [201, 409]
        assert [owner.post("/me/webhooks", **WEBHOOK).status for _ in (1, 2)] == [201, 409]


def test_a_guest_that_uses_or_owns_an_app_is_not_cleaned_up(app, clock):
    user, owner = Client.guest(), Client.guest()
    App(owner)
    clock.advance(days=60)
    app.connect(user)
    clock.advance(days=60)
    assert clean_up()["guests"] == 0


@pytest.mark.django_db(transaction=True)
def test_nothing_that_races_with_a_disconnection_survives_it(app, aki):
    for _ in range(10):
        me, code = app.connect(aki, "read play notify"), app.code(aki)
        replies = at_once(
            lambda: aki.delete(f"/me/authorizations/{app.id}").ok(204),
            lambda: app.refresh(me.tokens),  # noqa: B023
            lambda: app.exchange(code),  # noqa: B023
            lambda: add_device(me),  # noqa: B023
            lambda: me.post("/me/webhooks", **WEBHOOK),  # noqa: B023
        )
        assert max(reply.status for reply in replies) < 500
        for model in (models.Grant, models.Device, models.Webhook):
            assert not model.objects.exists()
        assert refusal(app.refresh(me.tokens)) == (400, "invalid_grant")
