"""The rows that a migration adds or removes. The compatibility tests run whole migrations."""

from importlib import import_module
from uuid import uuid4

from django.db import connection
from django.utils import timezone

from accounts.models import Account, GameScore, Standing
from games.models import Game, Invitation, LastQueued, Vacation
from tests.support.client import Client
from tests.support.clubs import finish
from tests.support.games import CALLABLE, stage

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


def test_a_waiting_rematch_keeps_the_seats_that_it_held(aki, ben):
    rematch = finish(stage(aki, ben, **CALLABLE)).post(0, "rematch")["id"]
    aki.post(f"/games/{rematch}/invitations", username=Client.guest().id).ok(201)
    Game.objects.update(held_for=[])
    run(import_module("games.migrations.0010_clubs_blocks_and_hosting").HOLD_REMATCH_SEATS)
    assert list(map(str, Game.objects.get(id=rematch).held_for)) == [ben.id]


def test_a_rating_that_rests_on_enough_games_is_not_provisional(aki, ben, clock):
    same = {"ruleset": "dobon", "ranked": True, "won": False, "points": 0, "at": clock.now}
    same |= {"public": True, "players": 4, "place": 1, "rated_place": 1, "forfeited": False}
    for number in range(10):
        game = uuid4()
        for player in [aki, Client.guest(), *([ben] if number else [])]:
            GameScore.objects.create(account_id=player.id, game=game, **same)
    for player in (aki, ben):
        Standing.objects.create(account_id=player.id, ruleset="dobon", period="all")
    ratings = import_module("accounts.migrations.0007_clubs_and_provisional_ratings")
    run(ratings.MARK_ESTABLISHED_RATINGS)
    assert [p.get("/me")["scores"]["dobon"]["provisional"] for p in (aki, ben)] == [False, True]
