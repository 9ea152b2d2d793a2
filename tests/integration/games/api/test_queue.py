from collections import Counter
from functools import partial
from unittest.mock import ANY

import pytest
from django.core.management import call_command

from accounts.models import Standing
from games.models import Game, Seat, Ticket
from games.services.lobby.matchmaking import run_matchmaking
from tests.support.client import Client
from tests.support.games import IDLE, matched, rigged_shuffle, start
from tests.support.racing import at_once

WAITING = {"status": "waiting", "game": None, "request": ANY, "last_game": None}
NONE = {"status": "none", "game": None, "request": None, "last_game": None}


def test_four_full_accounts_get_a_ranked_game_of_a_plain_preset(four):
    assert four[0].get("/queue") == NONE
    view = matched(*four, ruleset="den", orders={"min_points": 5}).view()
    assert (view["ranked"], view["status"], view["rounds"]) == (True, "playing", 4)
    assert view["rules"] == four[0].get("/rulesets")["results"][1]["rules"]
    assert view["you"]["orders"]["min_points"] == 5
    assert (
        four[3].get("/queue")
        == four[3].delete("/queue")
        == {"status": "matched", "game": view["id"], "request": None, "last_game": None}
    )


def test_seats_are_in_random_order(aki, ben):
    assert {matched(aki, ben, players=2).players[0].id for _ in range(30)} == {aki.id, ben.id}


@pytest.mark.parametrize("other", [{"ruleset": "den"}, {"pace": "correspondence"}, {"players": 3}])
def test_only_tickets_with_the_same_criteria_are_matched(aki, ben, other):
    ben.post("/queue", **{"players": 2, **other}).ok()
    assert matched(aki, players=2) is None


@pytest.mark.parametrize(
    ("pace", "other", "expected"),
    [
        ("live", {}, ("deadline", 5)),
        ("live", {"break_ends": "ready"}, ("ready", 20)),
        ("correspondence", {"break_ends": "ready"}, ("ready", 86_400)),
    ],
)
def test_breaks_wait_for_ready_only_if_everyone_asked(aki, ben, pace, other, expected):
    ben.post("/queue", players=2, pace=pace, **other).ok()
    aki.post("/queue", players=2, pace=pace, break_ends="ready").ok()
    run_matchmaking()
    view = aki.get(f"/games/{ben.get('/queue')['game']}")
    assert (view["break_ends"], view["break_seconds"]) == expected


def test_guests_and_bot_accounts_queue_apart_and_never_ranked(aki):
    guests = [Client.guest() for _ in range(2)]
    robots = [Client.signed_up(f"robo{number}", bot=True) for number in range(2)]
    assert matched(aki, guests[0], robots[0], players=2) is None
    for one, another in (guests, robots):
        assert another.post("/queue", ranked=True).faults == {"ranked": "not_allowed"}
        another.post("/queue", players=2).ok()
        run_matchmaking()
        assert another.get("/queue")["game"] == one.get("/queue")["game"] is not None
    assert aki.get("/queue") == WAITING
    assert aki.post("/queue", players=2, ranked=True).faults == {"ranked": "not_allowed"}
    assert not Game.objects.filter(ranked=True).exists()


def test_queueing_twice_is_refused_but_other_criteria_replace_the_ticket(aki, ben):
    assert aki.post("/queue", players=2) == WAITING
    assert aki.post("/queue", players=2).problem == (409, "already_queued")
    aki.post("/queue", players=2, ruleset="den").ok()
    assert matched(ben, players=2) is None
    assert aki.delete("/queue") == aki.get("/queue") == NONE


def test_a_live_ticket_expires_unless_it_is_polled(aki, ben, chie, clock):
    aki.post("/queue", players=3).ok()
    ben.post("/queue", players=3).ok()
    clock.advance(20)
    ben.get("/queue")
    clock.advance(20)
    assert matched(chie, players=3) is None
    assert (aki.get("/queue"), ben.get("/queue")) == (NONE, WAITING)


def test_near_ratings_meet_first_and_far_ones_in_time(four, clock):
    aki, ben, chie, dai = four
    for player, mu in zip(four, (25, 35, 26, 45), strict=True):
        Standing.objects.create(account_id=player.id, ruleset="dobon", period="all", mu=mu, sigma=2)
    assert {player.id for player in matched(*four, players=2).players} == {aki.id, chie.id}
    statuses = []
    for _ in range(2):
        clock.advance(20)
        run_matchmaking()
        statuses.append((ben.get("/queue")["status"], dai.get("/queue")["status"]))
    assert statuses == [("waiting", "waiting"), ("matched", "matched")]


def test_bots_fill_the_table_after_a_wait_for_those_who_ask(aki, ben, chie, clock):
    chie.post("/queue").ok()
    assert matched(aki, ben, bots_after_seconds=10) is None
    clock.advance(10)
    run_matchmaking()
    view = aki.get(f"/games/{ben.get('/queue')['game']}")
    assert Counter(seat["bot_level"] for seat in view["seats"]) == {None: 2, "normal": 2}
    assert (view["ranked"], view["you"] is None, chie.get("/queue")) == (False, False, WAITING)


def test_two_accounts_meet_in_three_ranked_games_a_day_at_most(four, clock):
    assert all(matched(*four, pace="correspondence") for _ in range(3))
    assert matched(*four, pace="correspondence") is None
    clock.advance(days=1)
    run_matchmaking()
    assert Game.objects.filter(ranked=True).count() == 4


@pytest.mark.django_db(transaction=True)
def test_200_players_queueing_at_once_each_land_in_exactly_one_game(clock):
    players = [Client.signed_up(f"player{number}") for number in range(200)]

    def queue(some):
        for player in some:
            player.post("/queue").ok()

    def match():
        for _ in range(400):
            run_matchmaking()
            if Seat.objects.count() >= 200:
                return

    at_once(*(partial(queue, players[first::20]) for first in range(20)), match, match, match)
    run_matchmaking()
    seats = Counter(map(str, Seat.objects.values_list("account", flat=True)))
    assert seats == {player.id: 1 for player in players}
    assert Counter(Counter(player.get("/queue")["game"] for player in players).values()) == {4: 50}
    call_command("verify")


def test_a_matched_game_that_is_over_is_the_last_game_until_the_next_request(aki, ben):
    game = matched(aki, ben, players=2)
    game.post(0, "leave").ok()
    game.post(1, "leave").ok()
    assert aki.get("/queue") == {**NONE, "last_game": game.id}
    aki.post("/queue").ok()
    assert aki.delete("/queue") == NONE


@pytest.mark.parametrize("pace", ["live", "correspondence"])
def test_a_retry_with_its_key_never_queues_again_but_a_new_request_does(aki, ben, pace):
    def ask(key):
        return aki.post("/queue", key, players=2, pace=pace).ok()

    assert ask("first") == ask("first") == WAITING
    ben.post("/queue", players=2, pace=pace).ok()
    with rigged_shuffle(" ".join([*IDLE["hands"], IDLE["top"]]).split()):  # no tenhō ends the game
        run_matchmaking()
    assert ask("first") == {
        "status": "matched",
        "game": str(Game.objects.get().id),
        "request": None,
        "last_game": None,
    }
    assert not Ticket.objects.filter(game=None).exists()
    for key in ("second", None):
        assert ask(key) == WAITING
        assert aki.delete("/queue") == ask("first") == NONE


def test_a_queue_key_serves_one_request_and_a_refusal_does_not_use_it_up(aki):
    aki.post("/queue").ok()
    assert aki.post("/queue", "k").problem == (409, "already_queued")
    aki.delete("/queue").ok()
    assert aki.post("/queue", "k") == WAITING
    aki.post("/games", "game").ok(201)
    reuses = aki.post("/queue", "k", players=2), aki.post("/games", "k"), aki.post("/queue", "game")
    assert {reply.problem for reply in reuses} == {(422, "idempotency_key_reused")}


def seated_together(*players):
    """The view of the one game that the queue has given to all of these players."""
    (game,) = {Ticket.objects.get(account=player.id).game_id for player in players}
    return players[0].get(f"/games/{game}").ok()


def test_two_who_ask_five_seconds_apart_share_a_table_with_two_bots(aki, ben, clock):
    aki.post("/queue", bots_after_seconds=15).ok()
    clock.advance(5)
    ben.post("/queue", bots_after_seconds=15, ranked=False).ok()
    clock.advance(10)
    run_matchmaking()
    view = seated_together(aki, ben)
    assert Counter(seat["bot_level"] for seat in view["seats"]) == {None: 2, "normal": 2}


def test_far_ratings_get_a_ranked_game_before_any_bot(four, clock):
    for player, mu in zip(four, (10, 20, 30, 40), strict=True):
        Standing.objects.create(account_id=player.id, ruleset="dobon", period="all", mu=mu, sigma=2)
    assert matched(*four, bots_after_seconds=15) is None
    clock.advance(15)
    run_matchmaking()
    assert seated_together(*four)["ranked"]


def test_four_who_have_met_enough_today_play_unranked_rather_than_with_bots(four, clock):
    assert all(matched(*four, pace="correspondence") for _ in range(3))
    matched(*four, pace="correspondence", bots_after_seconds=0)
    view = seated_together(*four)
    assert (view["ranked"], [seat["bot_level"] for seat in view["seats"]]) == (False, [None] * 4)


def test_one_who_refuses_bots_completes_an_unranked_table_only_if_they_asked_for_one(four):
    *willing, dai = four
    for ranked, status in ((True, "waiting"), (False, "matched")):
        dai.post("/queue", ranked=ranked, pace="correspondence").ok()
        for player in willing:
            player.post("/queue", ranked=not ranked, pace="correspondence", bots_after_seconds=0)
        run_matchmaking()
        assert seated_together(*willing)["ranked"] is False
        assert dai.get("/queue")["status"] == status


def test_a_waiting_request_says_what_it_is_for_and_for_how_long(aki, clock):
    aki.post("/queue", ruleset="den", bots_after_seconds=60).ok()
    clock.advance(12)
    assert aki.get("/queue")["request"] == {
        "ruleset": "den",
        "pace": "live",
        "players": 4,
        "ranked": True,
        "bots_after_seconds": 60,
        "pool": "people",
        "waited_seconds": 12,
        "expires_at": ANY,
    }
    request = Client.guest().post("/queue")["request"]
    assert (request["pool"], request["ranked"]) == ("guests", False)


def test_a_request_can_ask_to_lapse_sooner(aki, ben, clock):
    assert aki.post("/queue", lapses_after_seconds=31).faults == {
        "lapses_after_seconds": "max_value"
    }
    aki.post("/queue", players=2, lapses_after_seconds=5).ok()
    clock.advance(4)
    assert aki.get("/queue") == WAITING
    clock.advance(5)
    assert matched(ben, players=2) is None


def test_another_live_game_withdraws_a_persons_live_request(aki, ben):
    robot = Client.signed_up("robot", bot=True)

    def status_after(act, player=aki, **criteria):
        player.delete("/queue").ok()
        player.post("/queue", **criteria).ok()
        act()
        return player.get("/queue")["status"]

    own, bens = start(aki, players=2), start(ben, players=3)
    assert status_after(lambda: start(aki, bots=["easy"])) == "none"
    assert status_after(lambda: aki.post(f"{bens.path}/join").ok()) == "none"
    assert status_after(lambda: ben.post(f"{own.path}/join").ok()) == "none", "it has started"
    assert status_after(lambda: start(aki, bots=["easy"], pace="correspondence")) == "waiting"
    assert status_after(lambda: start(aki, bots=["easy"]), pace="correspondence") == "waiting"
    assert status_after(lambda: start(robot, bots=["easy"]), robot) == "waiting"
