"""The `notify` scope, an app's webhook, and revoking what a token has made."""

import json

import pytest
from standardwebhooks import Webhook as Verifier

from accounts.models import Delivery
from accounts.services.notifications.channels.webhooks import claim_due_webhooks, deliver_due
from tests.support.client import PASSWORD, Client
from tests.support.games import start
from tests.support.oauth import App

WEBHOOK = {"url": "https://hooks.example/", "types": ["invited"]}


@pytest.fixture
def hook(app, receiver):
    body = {"url": receiver.url, "types": ["game_started"]}
    return app.owner.send("PUT", f"{app.path}/webhook", body).ok()


def delivered(receiver):
    for webhook_id in claim_due_webhooks():
        deliver_due(webhook_id)
    assert not Delivery.objects.exists()
    return [json.loads(body) for _path, _headers, body in receiver.received]


def test_one_webhook_carries_the_notifications_of_all_who_granted_notify(app, four, hook, receiver):
    aki, _owner, chie, dai = four
    for player, scope in (
        (aki, "notify"),
        (aki, "notify"),
        (chie, "read notify"),
        (dai, "read play"),
    ):
        app.connect(player, scope)
    start(*four, pace="correspondence")
    by_name = {each["recipient"]["username"]: each for each in delivered(receiver)}
    assert len(receiver.received) == 2
    assert by_name == {
        "aki": aki.every("/me/notifications")[0],
        "chie": chie.every("/me/notifications")[0],
    }
    for _path, headers, body in receiver.received:
        Verifier(hook["secret"]).verify(body, headers)


def test_nothing_queued_is_sent_once_a_player_has_disconnected(app, aki, chie, hook, receiver):
    for player in (aki, chie):
        app.connect(player, "notify")
    start(aki, chie)
    aki.delete(f"/me/authorizations/{app.id}").ok(204)
    assert [each["recipient"]["username"] for each in delivered(receiver)] == ["chie"]


def test_an_apps_webhook_is_managed_only_through_the_app(app, hook, receiver):
    owner, path = app.owner, f"{app.path}/webhook"
    assert owner.every("/me/webhooks") == []
    assert owner.delete(f"/me/webhooks/{hook['id']}").status == 404
    changed = owner.send("PUT", path, {"url": receiver.url, "types": ["invited"]}).ok()
    assert changed == hook | {"types": ["invited"]}
    owner.post(f"{path}/test").ok(202)
    assert [each["type"] for each in delivered(receiver)] == ["test"]
    assert owner.get(app.path)["webhook"]["last_attempt"]["status"] == 200
    owner.delete(path).ok(204)
    assert (owner.get(app.path)["webhook"], owner.delete(path).status) == (None, 404)


def test_a_personal_token_with_notify_has_webhooks_and_nothing_else(aki, ben, receiver):
    aki.post("/me/webhooks", **WEBHOOK).ok(201)
    notified = aki.with_scopes("notify")
    made = notified.post("/me/webhooks", url=receiver.url, types=["game_started"]).ok(201)
    assert [each["id"] for each in notified.every("/me/webhooks")] == [made["id"]]
    assert [notified.get(path).status for path in ("/me", "/me/tokens")] == [403, 403]
    start(aki, ben)
    assert len(delivered(receiver)) == 1


def id_of(client):
    return next(token["id"] for token in client.every("/me/tokens") if token["current"])


@pytest.mark.parametrize("cascade", [False, True])
def test_revoking_a_token_can_revoke_all_that_it_made(aki, cascade):
    app, own = App(aki), aki.post("/me/webhooks", **WEBHOOK).ok(201)
    stolen = aki.with_scopes("read", "account")
    middle = stolen.with_scopes("read", "account")
    hidden, connected = middle.with_scopes("read"), app.connect(middle)
    middle.with_scopes("notify").post("/me/webhooks", **WEBHOOK).ok(201)
    middle.send("PUT", f"{app.path}/webhook", WEBHOOK).ok()
    middle.post("/logout").ok(204)

    aki.delete(f"/me/tokens/{id_of(stolen)}?cascade={cascade}").ok(204)
    statuses = [each.get("/me").status for each in (stolen, hidden, connected, aki)]
    assert statuses == ([401, 401, 401, 200] if cascade else [401, 200, 200, 200])
    webhooks = {each["id"] for each in aki.every("/me/webhooks")}
    assert (own["id"] in webhooks, len(webhooks)) == (True, 1 if cascade else 2)
    assert (aki.get(app.path)["webhook"] is None) == cascade


def test_a_cascade_spares_the_token_that_asks_and_other_accounts(aki, ben):
    login = Client(Client().post("/login", username="aki", password=PASSWORD)["token"])
    child, bens = login.with_scopes("read", "account"), ben.with_scopes("read")
    assert child.delete(f"/me/tokens/{id_of(ben)}?cascade=true").status == 404
    child.delete(f"/me/tokens/{id_of(login)}?cascade=true").ok(204)
    assert [each.get("/me").status for each in (login, child, bens)] == [401, 200, 200]
