"""Delivery goes only to a receiver that the test starts on loopback."""

from ipaddress import ip_address

import pytest
from standardwebhooks import Webhook as Verifier

from accounts.models import Delivery, Webhook
from accounts.services.notifications.channels.webhooks import claim_due_webhooks, deliver_due
from tests.support.client import Client
from tests.support.contract import check_shape
from tests.support.games import start


@pytest.fixture
def hook(aki, receiver):
    return aki.post("/me/webhooks", url=receiver.url, types=["game_started"]).ok(201)


def send_what_is_due():
    for webhook_id in claim_due_webhooks():
        deliver_due(webhook_id)


def listed(client):
    (webhook,) = client.every("/me/webhooks")
    return webhook


def test_a_notification_arrives_signed(aki, ben, hook, receiver):
    start(aki, ben, ruleset="den", pace="correspondence")  # also causes an unwanted `your_move`
    send_what_is_due()
    ((path, headers, body),) = receiver.received
    assert Verifier(hook["secret"]).verify(body, headers) == aki.every("/me/notifications")[0]
    assert (path, headers["content-type"]) == ("/hook", "application/json")
    assert "secret" not in listed(aki)
    assert listed(aki)["last_attempt"] == {
        "at": "2027-01-05T10:00:00.000Z",
        "status": 200,
        "error": None,
    }
    assert not Delivery.objects.exists()


def test_a_failure_is_retried_with_back_off_under_the_same_id(aki, ben, hook, receiver, clock):
    receiver.status = 500
    start(aki, ben)
    attempts = []
    for seconds in (0, 4, 2, 59, 13):
        clock.advance(seconds)
        send_what_is_due()
        attempts.append(len(receiver.received))
    assert attempts == [1, 1, 2, 2, 3]

    receiver.status = 204
    for _ in range(2):
        clock.advance(hours=1)
        send_what_is_due()
    assert len(receiver.received) == 4
    assert len({headers["webhook-id"] for _, headers, _ in receiver.received}) == 1


def test_lasting_failure_disables_a_webhook_until_a_test_message_arrives(
    aki, ben, hook, receiver, clock
):
    receiver.status = 503
    start(aki, ben)
    for _ in range(48):
        assert listed(aki)["active"]
        send_what_is_due()
        clock.advance(hours=1)
    clock.advance(days=2)
    send_what_is_due()
    start(aki, ben)
    assert (listed(aki)["active"], Delivery.objects.count()) == (False, 0)

    receiver.status = 200
    aki.post(f"/me/webhooks/{hook['id']}/test").ok(202)
    send_what_is_due()
    _, headers, body = receiver.received[-1]
    check_shape("TestMessage", Verifier(hook["secret"]).verify(body, headers))
    assert listed(aki)["active"]


def test_a_410_disables_a_webhook_at_once(aki, ben, hook, receiver):
    receiver.status = 410
    start(aki, ben)
    send_what_is_due()
    assert not listed(aki)["active"]


def test_a_redirect_is_a_failure_and_is_not_followed(aki, ben, hook, receiver):
    receiver.status = 307
    start(aki, ben)
    send_what_is_due()
    assert [path for path, _, _ in receiver.received] == ["/hook"]
    assert listed(aki)["last_attempt"]["error"] == "bad_status"


def test_a_receiver_that_never_answers_times_out(aki, ben, hook, receiver, monkeypatch):
    monkeypatch.setattr(
        "accounts.services.notifications.channels.webhook_http.TIMEOUT_SECONDS", 0.2
    )
    receiver.answering.clear()
    start(aki, ben)
    send_what_is_due()
    assert listed(aki)["last_attempt"]["error"] == "timed_out"


def test_a_host_name_is_checked_when_connecting_and_that_address_is_used(
    aki, receiver, settings, monkeypatch
):
    async def to_the_receiver(host):
        return [ip_address("127.0.0.1")]

    monkeypatch.setattr(
        "accounts.services.notifications.channels.guarded_http.resolve", to_the_receiver
    )
    host = f"hooks.invalid:{receiver.server_port}"
    hook = aki.post("/me/webhooks", url=f"http://{host}/", types=["your_move"]).ok(201)

    def error_of_a_test():
        aki.post(f"/me/webhooks/{hook['id']}/test").ok(202)
        send_what_is_due()
        return listed(aki)["last_attempt"]["error"]

    assert error_of_a_test() is None
    settings.WEBHOOK_NETWORKS = []
    assert error_of_a_test() == "forbidden_address"
    assert [headers["host"] for _, headers, _ in receiver.received] == [host]


def test_one_worker_at_a_time_claims_a_webhook_until_the_claim_expires(aki, ben, hook, clock):
    start(aki, ben)
    assert (len(claim_due_webhooks()), claim_due_webhooks()) == (1, [])
    clock.advance(60)
    assert len(claim_due_webhooks()) == 1


def test_only_its_owner_deletes_or_tests_a_webhook(aki, ben, hook, receiver):
    start(aki, ben)
    path = f"/me/webhooks/{hook['id']}"
    assert ben.delete(path).problem == ben.post(f"{path}/test").problem == (404, "not_found")
    aki.delete(path).ok(204)
    send_what_is_due()
    assert (aki.every("/me/webhooks"), receiver.received) == ([], [])


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("http://127.0.0.1/", "forbidden_address"),
        ("http://[::1]/", "forbidden_address"),
        ("http://localhost/", "forbidden_address"),
        ("file:///etc/hosts", "invalid"),
        ("hooks.invalid", "invalid"),
        ("http://user:secret@hooks.invalid/", "invalid"),
        ("http://hooks.invalid:99999/", "invalid"),
        ("http://hooks.invalid/\r\nX: y", "invalid"),
        ("http://xn--/", "invalid"),
    ],
)
def test_an_unusable_url_is_refused_at_once(aki, url, code):
    assert aki.post("/me/webhooks", url=url, types=["your_move"]).faults == {"url": code}


def test_failing_webhooks_and_an_account_with_many_do_not_crowd_out_the_rest(aki, ben, receiver):
    def hook_of(client):
        return client.post("/me/webhooks", url=receiver.url, types=["game_started"])["id"]

    failing = [Client.guest() for _ in range(10)]
    for client in failing:
        hook_of(client)
        start(client, bots=["easy"])
    Webhook.objects.update(last_error="timed_out")
    akis, bens = [hook_of(aki) for _ in range(3)], hook_of(ben)
    start(aki, ben)

    claimed = [str(webhook) for webhook in claim_due_webhooks()]
    assert (len(claimed), len(set(akis) & set(claimed[:2])), bens in claimed[:2]) == (10, 1, True)


def test_an_old_failed_test_does_not_count_as_lasting_failure(aki, ben, hook, receiver, clock):
    receiver.status = 503
    aki.post(f"/me/webhooks/{hook['id']}/test").ok(202)
    send_what_is_due()
    clock.advance(days=3)
    start(aki, ben)
    send_what_is_due()
    assert (listed(aki)["active"], Delivery.objects.count()) == (True, 1)
