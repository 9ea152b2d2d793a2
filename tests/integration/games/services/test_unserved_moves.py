"""A move that failed, or came in time and had to wait, never costs its player the turn."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID

import pytest
from django.db import connection

from accounts.models import Account
from dobon_project.tasks import delete_expired_counters
from games.models import Game, UnservedMove
from games.rules.moves import Move
from games.services.play.moves import make_move
from games.services.store.change import ActionRejected
from games.services.timers.deadlines import fire_deadline
from games.services.timers.unserved_moves import ReceivedMove, UnservedMoves
from tests.support.games import IDLE, stage
from tests.support.statements import recorded_statements


class WebProcess:
    def __init__(self, game, clock):
        self.game, self.clock, self.moves = game, clock, UnservedMoves()

    def receive(self, player):
        self.moves.begin(move := ReceivedMove(self.game.id, player.token, self.clock.now))
        return move

    def report(self):
        self.moves.report(connection.connection)

    def fail(self, player):
        self.moves.end(self.receive(player), failed=True)
        self.report()


@pytest.fixture
def game(aki, ben):
    return stage(aki, ben, **IDLE, turn_seconds=30)


@pytest.fixture
def web(game, clock):
    return WebProcess(game, clock)


def after_timer(game):
    """Fires the game's timer task, and returns the types of the events that it added."""
    before = Game.objects.get()
    fire_deadline(before.id, before.due_at)
    added = before.moves.filter(number__gt=before.log_length).order_by("number")
    return [event["type"] for move in added for event in move.events]


def test_a_failed_move_restarts_the_clock_once(aki, game, web, clock):
    clock.advance(2)
    web.fail(aki)
    clock.advance(28)
    assert after_timer(game) == ["deadline_changed"]
    clock.advance(30)
    assert after_timer(game)[0] == "timed_out"


def test_a_player_whose_moves_always_fail_cannot_stall_the_game(aki, game, web, clock):
    first_events = []
    for _ in range(4):
        clock.advance(1)
        web.fail(aki)
        game.order(0, min_points=len(first_events)).ok()
        clock.advance(29)
        first_events.append(after_timer(game)[0])
    assert first_events == [*["deadline_changed"] * 3, "timed_out"]


def test_only_the_failure_of_the_player_waited_on_counts(ben, chie, stranger, game, web, clock):
    stranger.token = "dobon_unknown"
    for player in (ben, chie, stranger):
        web.fail(player)
    assert [str(row.account) for row in UnservedMove.objects.all()] == [ben.id]
    clock.advance(30)
    assert after_timer(game)[0] == "timed_out"


def test_a_failure_in_an_earlier_turn_does_not_count(aki, game, web, clock):
    web.fail(aki)
    clock.advance(1)
    game.move(0, "play", "KS").move(1, "play", "KH")
    clock.advance(30)
    assert after_timer(game)[0] == "timed_out"


def test_the_time_out_waits_for_a_move_that_came_in_time(aki, game, web, clock):
    clock.advance(29.9)
    move = web.receive(aki)
    clock.advance(2)
    web.report()
    assert after_timer(game) == []
    assert game.prompt == ("turn", 0)
    game.move(0, "play", "KS")
    web.moves.end(move, failed=False)
    web.report()
    assert "timed_out" not in game.event_summary()
    assert not UnservedMove.objects.exists()
    assert not web.moves.needs_report.is_set()


def test_a_waiting_move_that_is_refused_gains_no_time(aki, game, web, clock):
    clock.advance(29.9)
    move = web.receive(aki)
    clock.advance(0.2)
    web.report()
    web.receive(aki)  # this one came too late
    web.moves.end(move, failed=False)
    clock.advance(0.2)
    web.report()
    assert after_timer(game)[0] == "timed_out"


def test_a_move_that_is_never_served_counts_as_failed(aki, game, web, clock):
    clock.advance(29)
    web.receive(aki)
    clock.advance(6)
    web.report()
    assert after_timer(game) == ["deadline_changed"]
    clock.advance(30)
    assert after_timer(game) == [], "it still came in time for this prompt"


@pytest.mark.parametrize(("arrived_after", "is_made"), [(29.999, True), (30, False)])
def test_a_move_is_judged_by_when_it_arrived(aki, game, clock, arrived_after, is_made):
    received_at = clock.now + timedelta(seconds=arrived_after)
    clock.advance(30.04)
    move = {"account": Account.objects.get(id=aki.id), "move": Move("play", "KS"), "prompt": 1}
    with suppress(ActionRejected):
        make_move(game_id=UUID(game.id), received_at=received_at, **move)
    assert game.event_summary().endswith("card_played:0") == is_made
    assert ("timed_out" in game.event_summary()) != is_made


def test_a_failure_is_kept_for_longer_than_the_longest_turn(aki, web, clock):
    web.fail(aki)
    for days, rows in [(15, 1), (16, 0)]:
        clock.advance(days=days)
        delete_expired_counters()
        assert UnservedMove.objects.count() == rows


def test_a_move_that_is_served_promptly_costs_no_report(aki, web, clock):
    move = web.receive(aki)
    clock.advance(0.049)
    with recorded_statements() as statements:
        web.report()
        web.moves.end(move, failed=False)
        web.report()
    assert statements == []
