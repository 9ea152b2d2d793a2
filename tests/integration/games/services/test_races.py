"""Real threads, each in its own transaction."""

from functools import partial
from itertools import permutations
from threading import local

import pytest
from django.core.management import call_command

from games.models import Game, Move
from games.services.store.locking import settle
from tests.support.client import Client
from tests.support.games import CALLABLE, IDLE, rigged_shuffle, stage, start
from tests.support.racing import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def copy_of(client):
    return Client(client.token)


def test_three_seats_calling_at_once_all_win(aki, ben, chie):
    hands = [*CALLABLE["hands"], "AH 4H 7H", "AD 5D 6D"]
    game = stage(aki, ben, chie, Client.signed_up("dai"), hands=hands, top="7S")
    game.move(0, "play", "QS")
    at_once(*(partial(game.move, seat, "claim", prompt=2) for seat in (1, 2, 3)))
    result = game.attempt(0, "decline")["last_result"]
    assert (result["winners"], result["points"]) == ([1, 2, 3], [-108, 36, 36, 36])


def test_a_call_racing_its_deadline_counts_once_or_is_refused(aki, ben, clock, monkeypatch):
    def race(timer_first):
        game = stage(aki, ben, **CALLABLE).move(0, "play", "QS")
        deadline = Game.objects.get(id=game.id).due_at
        # The call is just in time and the timer just due, so the lock alone decides.
        own = local()
        monkeypatch.setattr("django.utils.timezone.now", lambda: getattr(own, "now", clock.now))

        def timer():
            own.now = deadline
            if not timer_first:
                Client().get(f"/players/{ben.id}")  # about as long as the call takes to arrive
            settle(game.id)

        reply, _ = at_once(partial(game.attempt, 1, "claim", prompt=2), timer)
        answers = [e["answer"] for e in game.events(ben) if "answer" in e]
        return reply.status, tuple(answers), "timed_out:1" in game.story()

    outcomes = {race(timer_first) for timer_first in [True, False] * 10}
    assert outcomes <= {(200, ("claim",), False), (409, ("decline",), True)}
    call_command("verify")


def test_twenty_copies_of_one_keyed_move_apply_once(aki, ben):
    game = stage(aki, ben, **IDLE)
    moves = Move.objects.count()
    copies = [partial(copy_of(aki).post, f"{game.path}/moves", "k", type="draw") for _ in range(20)]
    assert [reply.status for reply in at_once(*copies)] == [200] * 20
    assert (Move.objects.count(), len(game.view()["you"]["hand"])) == (moves + 1, 5)


def test_twenty_copies_of_one_keyed_create_make_one_game(aki):
    replies = at_once(*(partial(copy_of(aki).post, "/games", "k") for _ in range(20)))
    assert {(reply.status, reply["id"]) for reply in replies} == {(201, str(Game.objects.get().id))}


def test_one_key_raced_into_two_games_moves_in_one(aki, ben):
    games = [stage(copy_of(aki), ben, **IDLE) for _ in range(2)]
    replies = at_once(*(partial(game.attempt, 0, "draw", key="k") for game in games))
    assert sorted(reply.status for reply in replies) == [200, 422]
    assert sorted(game.prompt for game in games) == [("drawn", 0), ("turn", 0)]


def test_two_joins_for_the_last_seat_seat_one(aki, ben, chie):
    for _ in range(5):
        game = start(aki, players=2)
        replies = at_once(*(partial(client.post, f"{game.path}/join") for client in (ben, chie)))
        assert sorted(reply.status for reply in replies) == [200, 409]
        assert game.story().count("game_started") == 1


def test_two_sign_ups_for_one_name_make_one_account(stranger):
    body = {"username": "aki", "password": "correct horse"}
    replies = at_once(*(partial(Client().post, "/accounts", **body) for _ in range(2)))
    assert sorted(reply.status for reply in replies) == [201, 409]


def test_games_that_share_players_and_end_together_do_not_deadlock(aki, ben, chie):
    hands = [*CALLABLE["hands"], "KC QC JC"]
    games = [
        stage(*map(copy_of, seating), hands=hands, top="7S", scored=True)
        for seating in [*permutations((aki, ben, chie))] * 3
    ]
    for game in games:
        game.move(0, "play", "QS").move(1, "claim")
    at_once(*(partial(game.move, 0, "decline") for game in games))
    for client in (aki, ben, chie):
        assert client.scores() == {
            "points": 0,
            "rounds": 18,
            "rounds_won": 6,
            "games": 18,
            "games_won": 6,
        }
    with rigged_shuffle(" ".join([*hands, "7S"]).split()):
        call_command("verify")


def test_a_join_racing_deletion_leaves_no_deleted_player_seated(aki):
    for number in range(8):
        game, leaver = start(aki, players=3), Client.signed_up(f"leaver{number}")
        at_once(partial(leaver.post, f"{game.path}/join"), partial(copy_of(leaver).delete, "/me"))
        assert len(game.view()["seats"]) == 1


def test_asking_for_tickets_cannot_keep_a_token_from_being_revoked(aki):
    def ask_for_tickets(client):
        return {copy_of(client).post("/me/stream-tickets").status for _ in range(5)}

    for _ in range(8):
        reader = aki.with_scopes("read")
        asking = partial(ask_for_tickets, reader)
        first, second, logout = at_once(asking, asking, partial(reader.post, "/logout"))
        assert (first | second <= {201, 401}, logout.status) == (True, 204)
