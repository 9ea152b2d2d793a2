"""The rows that a migration adds or removes. The compatibility tests run whole migrations."""

from importlib import import_module

from django.db import connection
from django.utils import timezone

from accounts.models import Account
from games.models import Invitation, LastQueued, Vacation
from tests.support.client import Client

migration = import_module("games.migrations.0007_last_queued_and_queue_keys")


def run(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)


def test_a_guest_in_the_queue_counts_as_having_last_queued_then(aki, clock):
    guest = Client.guest()
    for player in (aki, guest):
        player.post("/queue").ok()
    LastQueued.objects.all().delete()
    run(migration.COPY_FROM_TICKETS)
    assert [(str(row.account_id), row.at) for row in LastQueued.objects.all()] == [
        (guest.id, clock.now)
    ]


def test_only_a_deleted_accounts_leftovers_are_removed(aki, ben):
    chie, game = Client.signed_up("chie"), aki.post("/games").ok(201)["id"]
    for player in (ben, chie):
        aki.post(f"/games/{game}/invitations", username=player.id).ok(201)
        player.post("/me/vacation").ok()
    Account.objects.filter(id=chie.id).update(deleted_at=timezone.now())
    run(migration.DELETE_LEFTOVERS)
    for rows in (Vacation.objects.all(), Invitation.objects.filter(accepted=False)):
        assert [str(row.account_id) for row in rows] == [ben.id]
