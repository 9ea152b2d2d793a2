"""Concurrent requests and timers, in real threads that each have their own transaction."""

from datetime import timedelta
from functools import partial
from itertools import permutations
from threading import local

import pytest
from django.core.management import call_command

from accounts.models import StreamTicket, Token
from games.models import Game, Move
from games.services.lobby.admission import lock_seating
from games.services.timers.deadlines import fire_deadline
from tests.support.client import Client
from tests.support.games import CALLABLE, IDLE, rigged_shuffle, stage, start
from tests.support.racing import at_once, in_lock_order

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


@pytest.mark.parametrize(
    ("order", "status", "code", "answers", "events", "prompt"),
    [
        ("call timer", 200, None, ["claim"], "window_answered:1 window_closed", ("counter", 0)),
        (
            "timer call",
            409,
            "stale_prompt",
            ["decline"],
            "timed_out:1 window_answered:1 window_closed",
            ("turn", 1),
        ),
    ],
    ids=["call first", "timer first"],
)
def test_a_call_racing_its_deadline_counts_once_or_is_refused(
    aki, ben, clock, monkeypatch, order, status, code, answers, events, prompt
):
    game = stage(aki, ben, **CALLABLE).move(0, "play", "QS")
    seq, deadline = game.view()["seq"], Game.objects.get().due_at
    # By its own thread's clock the call is just in time and the timer just due, so the lock alone
    # decides.
    clock.now, thread = deadline - timedelta(milliseconds=1), local()
    monkeypatch.setattr("django.utils.timezone.now", lambda: getattr(thread, "now", clock.now))

    def timer():
        thread.now = deadline
        fire_deadline(game.id, deadline)

    actions = {"call": partial(game.attempt, 1, "claim", prompt=2), "timer": timer}
    results = in_lock_order(Game.objects.select_for_update().get, *map(actions.get, order.split()))

    reply = results[order.split().index("call")]
    assert (reply.status, reply.get("code")) == (status, code)
    assert [event["answer"] for event in game.events(ben) if "answer" in event] == answers
    assert (game.event_summary(after=seq), game.prompt) == (events, prompt)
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
        assert game.event_summary().count("game_started") == 1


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


@pytest.mark.parametrize(
    ("order", "statuses"), [("join delete", [200, 200]), ("delete join", [200, 401])]
)
def test_a_join_racing_deletion_leaves_no_deleted_player_seated(aki, ben, order, statuses):
    game = start(aki, players=3)
    actions = {
        "join": partial(ben.post, f"{game.path}/join"),
        "delete": partial(copy_of(ben).delete, "/me"),
    }
    replies = in_lock_order(partial(lock_seating, ben.id), *map(actions.get, order.split()))
    assert [reply.status for reply in replies] == statuses
    assert len(game.view()["seats"]) == 1


@pytest.mark.parametrize(
    ("order", "statuses"), [("ticket logout", [201, 204]), ("logout ticket", [204, 401])]
)
def test_asking_for_a_stream_ticket_cannot_keep_a_token_from_being_revoked(aki, order, statuses):
    actions = {
        "ticket": partial(aki.post, "/me/stream-tickets"),
        "logout": partial(copy_of(aki).post, "/logout"),
    }
    replies = in_lock_order(Token.objects.select_for_update().get, *map(actions.get, order.split()))
    assert [reply.status for reply in replies] == statuses
    assert (Token.objects.count(), StreamTicket.objects.count()) == (0, 0)
