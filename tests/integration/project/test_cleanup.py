from datetime import UTC, datetime, timedelta
from io import StringIO
from random import Random

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command

from accounts.models import Account, StreamTicket, Token, Webhook
from dobon_project.core.shutdown import stopping
from dobon_project.ops.cleanup import clean_up
from games.services.maintenance import unused_guests
from tests.support.client import PASSWORD, Client
from tests.support.games import IDLE, stage, start


@pytest.fixture(autouse=True)
def _small_batches_from_today(monkeypatch, clock):
    clock.now = datetime.now(UTC).replace(microsecond=0)  # model defaults use the real clock
    monkeypatch.setattr("dobon_project.core.db.batch_delete.BATCH_SIZE", 2)


def can_authenticate(client):
    return client.get("/me").status == 200


def test_only_expired_tokens_stream_tickets_and_sessions_are_deleted(aki, clock):
    def create_expiring(days):
        expiry = clock.now + timedelta(days=days)
        Session.objects.create(session_key=str(days), expire_date=expiry)
        aki.post("/me/stream-tickets").ok(201)
        return [aki.with_scopes("read", expires_at=expiry.isoformat()) for _ in range(5)]

    for reader in create_expiring(days=1):
        reader.post("/me/stream-tickets").ok(201)
    clock.advance(days=2)
    lasting = create_expiring(days=3)
    removed = clean_up()
    assert (removed["tokens"], removed["stream tickets"], removed["admin sessions"]) == (5, 5, 1)
    assert (Token.objects.count(), StreamTicket.objects.count()) == (6, 1)
    assert Session.objects.get().session_key == "3"
    assert all(map(can_authenticate, [aki, *lasting]))


def test_notification_ids_continue_after_the_old_ones_are_deleted(aki, ben, clock):
    def ids(after):
        return [each["id"] for each in aki.every(f"/me/notifications?after={after}")]

    for _ in range(3):
        stage(aki, ben, **IDLE)
    clock.advance(days=89)
    assert clean_up()["notifications"] == 0
    clock.advance(days=2)
    assert clean_up()["notifications"] == 6
    stage(aki, ben, **IDLE)
    assert clean_up()["notifications"] == 0
    assert (ids(after=0), ids(after=2), ids(after=3), ids(after=4)) == ([4], [4], [4], [])


def test_a_retry_applies_nothing_however_late(aki, clock):
    first = aki.post("/games", key="k").ok(201)["id"]
    clock.advance(days=9999)
    clean_up()
    assert aki.post("/games", key="k").ok(201)["id"] == first


def test_an_unused_guest_is_deleted_and_a_game_that_it_left_stays_whole(aki, clock):
    guest, *others = (Client.guest() for _ in range(5))
    path = "/games/" + aki.post("/games", players=3, pace="correspondence").ok(201)["id"]
    guest.post(f"{path}/join").ok()
    guest.post(f"{path}/leave").ok()
    clock.advance(days=89)
    assert clean_up()["guests"] == 0
    clock.advance(days=2)

    assert clean_up()["guests"] == 5
    assert not any(map(can_authenticate, [guest, *others]))
    assert aki.get(f"{path}/events").status == 200
    call_command("verify", stdout=(verdict := StringIO()))
    assert verdict.getvalue().startswith("No faults")
    assert clean_up()["guests"] == 0


def test_a_guest_with_anything_to_lose_stays(aki, clock):
    kept = playing, played, queued, signed_up, keyed, hooked, mailed = [
        Client.guest() for _ in range(7)
    ]
    stage(playing, aki, **IDLE, pace="correspondence")
    start(played, aki).play_out(Random(1), clock)
    signed_up.patch("/me", username="ben", password=PASSWORD).ok()
    keyed.with_scopes("read")
    Webhook.objects.create(account_id=hooked.id, url="https://hooks.example/", types=["invited"])
    mailed.patch("/me", email="guest@mail.example").ok()
    clock.advance(days=999)
    queued.post("/queue", pace="correspondence").ok()
    assert clean_up()["guests"] == 0
    assert all(map(can_authenticate, kept))


def test_a_guest_that_signs_up_at_the_last_moment_stays(stranger, clock, monkeypatch):
    guest = Client.guest()
    clock.advance(days=91)
    sign_up = Account.objects.filter(id=guest.id).update
    monkeypatch.setattr(unused_guests, "lock_seating", lambda _: sign_up(guest=False))
    assert (clean_up()["guests"], can_authenticate(guest)) == (0, True)


def test_guests_can_be_kept_for_ever(stranger, clock, settings):
    guest, settings.GUEST_DAYS = Client.guest(), 0
    clock.advance(days=9999)
    assert (clean_up()["guests"], can_authenticate(guest)) == (0, True)


def test_a_worker_that_is_stopping_leaves_the_rest_for_next_time(stranger, clock, monkeypatch):
    Client.guest()
    clock.advance(days=91)
    with monkeypatch.context() as patch:
        patch.setattr(stopping, "is_set", lambda: True)
        assert clean_up()["guests"] == 0
    call_command("cleanup", stdout=(output := StringIO()))
    assert "guests: 1 removed" in output.getvalue()
