"""Blocks, removals, held seats and memberships hold, whichever of two requests comes first."""

from functools import partial

import pytest

from games.models import Club as ClubRow
from games.models import Game, Ticket
from games.services.lobby import matchmaking
from games.services.lobby.admission import lock_seating
from tests.support.client import Client
from tests.support.clubs import Club
from tests.support.games import start
from tests.support.racing import at_once, in_lock_order

pytestmark = pytest.mark.django_db(transaction=True)


def both_orders(race):
    """Runs `race(run)` twice. `run(lock, a, b)` lets a win the lock once, and b once."""
    for step in (1, -1):
        race(lambda lock, *actions, step=step: in_lock_order(lock, *actions[::step])[::step])


def game_lock(game):
    return Game.objects.select_for_update().filter(id=game.id).get


def seated(game):
    return {seat["player"]["id"] for seat in game.view()["seats"] if seat["player"]}


def test_a_block_and_a_join(aki):
    def race(run):
        pest, game = Client.guest(), start(aki, players=3)
        join, block = (
            partial(pest.post, f"{game.path}/join"),
            partial(aki.put, f"/me/blocks/{pest.id}"),
        )
        run(partial(lock_seating, pest.id), join, block)[1].ok()
        assert seated(game) == {aki.id}

    both_orders(race)


def test_a_block_and_an_invitation(aki):
    def race(run):
        pest = Client.guest()
        invite = partial(pest.post, "/games", invite=["aki"])
        run(
            partial(lock_seating, aki.id, pest.id),
            invite,
            partial(aki.put, f"/me/blocks/{pest.id}"),
        )[1].ok()
        assert aki.every("/me/invitations") == []

    both_orders(race)


def test_a_block_made_after_the_queue_was_grouped(aki, ben, monkeypatch):
    start_game = matchmaking._start_game

    def block_first(tickets, **options):
        aki.put("/me/blocks/ben").ok()
        start_game(tickets, **options)

    monkeypatch.setattr(matchmaking, "_start_game", block_first)
    for player in (aki, ben):
        player.post("/queue", players=2).ok()
    matchmaking.run_matchmaking()
    assert not Game.objects.exists()


def test_a_block_waits_for_a_match_that_is_being_seated(aki, ben):
    ben.post("/queue", players=2).ok()
    (reply,) = in_lock_order(
        Ticket.objects.select_for_update().get, partial(aki.put, "/me/blocks/ben")
    )
    reply.ok()


def test_a_removal_and_the_join_that_would_start_the_game(aki, ben, chie):
    def race(run):
        game = start(aki, ben, players=3, break_seconds=5)
        remove = partial(aki.delete, f"{game.path}/players/ben")
        removal, join = run(game_lock(game), remove, partial(chie.post, f"{game.path}/join"))
        outcomes.append((removal.status, join.ok()["status"], ben.id in seated(game)))

    outcomes = []
    both_orders(race)
    assert outcomes == [(200, "waiting", False), (409, "playing", True)]


def test_holding_the_last_seat_and_a_join(aki, ben, chie):
    def race(run):
        game = start(aki, players=2, break_seconds=5)
        hold = partial(game.post, 0, "invitations", username="ben", hold_seat=True)
        replies = run(game_lock(game), hold, partial(chie.post, f"{game.path}/join"))
        outcomes.append([reply.status for reply in replies])

    outcomes = []
    both_orders(race)
    assert outcomes == [[201, 409], [409, 200]]


def test_a_crowd_and_a_bot_cannot_take_a_held_seat(aki, ben):
    game = start(aki, players=3, invite=["ben"], break_seconds=5)
    joins = (partial(Client.guest().post, f"{game.path}/join") for _ in range(6))
    replies = at_once(*joins, partial(game.post, 0, "bots"))
    assert sorted(reply.status for reply in replies) == [200] + [409] * 6
    assert ben.post(f"{game.path}/join").ok()["status"] == "playing"


def test_leaving_as_the_last_seat_fills_never_resigns(aki, ben, chie):
    def race(run):
        game = start(aki, ben, players=3, break_seconds=5)
        leave = partial(game.post, 1, "leave", resign=False)
        left, _ = run(game_lock(game), leave, partial(chie.post, f"{game.path}/join"))
        outcomes.append((left.status, [seat["status"] for seat in game.view()["seats"]]))

    outcomes = []
    both_orders(race)
    assert outcomes == [(200, ["active"] * 2), (409, ["active"] * 3)]


def test_a_members_removal_and_their_join(aki):
    def race(run):
        member = Client.guest()
        club = Club(aki, member)
        game = club.table(aki, players=3)
        remove = partial(aki.delete, f"{club.path}/members/{member.id}")
        run(partial(lock_seating, member.id), remove, partial(member.post, f"{game.path}/join"))[
            0
        ].ok(204)
        assert (seated(game), member.get(game.path).status) == ({aki.id}, 404)

    both_orders(race)


def test_two_organisers_who_remove_each_other_leave_one(aki, ben):
    club = Club(aki, ben)
    aki.patch(f"{club.path}/members/ben", role="organiser").ok()
    replies = in_lock_order(
        ClubRow.objects.select_for_update().get,
        partial(aki.delete, f"{club.path}/members/ben"),
        partial(ben.delete, f"{club.path}/members/aki"),
    )
    assert ([reply.status for reply in replies], club.roles()) == ([204, 404], {"aki": "organiser"})


def test_a_new_code_and_a_join_with_the_old_one(aki, ben):
    club = Club(aki)
    renew = partial(aki.post, f"{club.path}/invite-code")
    replies = in_lock_order(ClubRow.objects.select_for_update().get, renew, partial(club.join, ben))
    assert [reply.status for reply in replies] == [200, 404]


def test_a_crowd_cannot_overfill_a_club(aki, settings):
    club, guests = Club(aki), [Client.guest() for _ in range(6)]
    settings.THROTTLE, settings.LIMITS = True, ["club-members=3"]
    replies = at_once(*(partial(club.join, guest) for guest in guests))
    assert sorted(reply.status for reply in replies) == [200] * 2 + [409] * 4


def test_simultaneous_copies_of_a_report_are_stored_once(aki, ben):
    replies = at_once(*[partial(aki.post, "/reports", username="ben", reason="name")] * 4)
    assert len({reply.ok(201)["id"] for reply in replies}) == 1
