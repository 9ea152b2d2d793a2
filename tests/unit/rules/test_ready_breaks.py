"""Breaks that end when every player is ready, as seats come and go."""

from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

from games.rules.match.actions import ComeBack, GoOnVacation, Leave, MakeMove, StepAway, TimeOut
from games.rules.match.apply import apply_action
from games.rules.match.setup import default_setup
from games.rules.moves import DRAW, REACH, READY, IllegalAction
from tests.support.random_games import START, seated, wait_for_deadline

NEXT_WEEK = START + timedelta(days=7)


def first_break(people, bots=0):
    setup = replace(default_setup("den", "live", people + bots, "ready"), rounds=2)
    return seated(setup, Random(0), bots=bots)


def test_the_last_person_to_be_ready_starts_the_deal():
    game = first_break(2, bots=1)
    assert game.match.waiting_on == (0, 1)
    game.move(1, READY)
    assert (game.match.waiting_on, game.match.round) == ((0,), None)
    game.move(0, READY)
    assert game.match.live_round


def test_the_next_break_waits_on_everyone_again():
    game = first_break(2)
    while not game.match.last_result:
        seat = game.match.waiting_on[0]
        game.move(seat, game.match.legal_moves(seat)[0])
    assert (game.match.prompt_kind, game.match.waiting_on) == ("break", (0, 1))


def test_a_break_takes_no_other_move_and_one_answer_from_each():
    game = first_break(2)
    game.move(0, READY)
    refusals = [game.match.refusal(seat, move) for seat in (0, 1) for move in (READY, DRAW, REACH)]
    assert refusals == [*["not_your_turn"] * 2, "wrong_phase", None, *["wrong_phase"] * 2]


def test_a_missed_break_counts_against_nobody():
    game = first_break(2)
    seats = game.match.seats
    wait_for_deadline(game)
    assert game.now == START + timedelta(seconds=60)
    assert (game.match.round.number, game.match.seats) == (1, seats)
    assert not any(isinstance(entry.action, TimeOut) for entry in game.entries)


@pytest.mark.parametrize(
    "leaving",
    [Leave(1), StepAway(1), GoOnVacation(1, NEXT_WEEK)],
    ids=["resigns", "is away", "on vacation"],
)
def test_the_deal_follows_when_the_last_seat_waited_on_goes(leaving):
    game = first_break(2)
    game.move(0, READY)
    game.act(leaving)
    assert game.match.live_round


def test_a_player_who_returns_is_waited_on_unless_already_ready():
    game = first_break(3)
    deadline = game.match.deadline
    game.move(0, READY)
    for action in (GoOnVacation(0, NEXT_WEEK), StepAway(1)):
        game.act(action)
    assert (game.match.waiting_on, game.match.legal_moves(1)) == ((2,), ())
    game.now += timedelta(seconds=10)
    for seat in (0, 1):
        game.act(ComeBack(seat))
    assert (game.match.waiting_on, game.match.deadline) == ((1, 2), deadline)


def test_a_break_lasts_while_everybody_is_away():
    game = first_break(1, bots=1)
    game.act(StepAway(0))
    game.now += timedelta(hours=1)
    game.settle()
    assert (game.match.round, game.match.deadline) == (None, None)
    game.act(ComeBack(0))
    assert (game.match.waiting_on, game.match.deadline) == ((0,), game.now + timedelta(seconds=60))


def test_a_break_does_not_wait_when_everybody_is_on_vacation():
    game = first_break(1, bots=1)
    game.act(GoOnVacation(0, NEXT_WEEK))
    assert game.match.live_round


def test_nothing_is_dealt_when_the_last_player_resigns():
    game = first_break(1, bots=1)
    game.act(Leave(0))
    assert (game.match.status, game.match.round, game.match.waiting_on) == ("abandoned", None, ())


@pytest.mark.parametrize("action", [MakeMove(0, READY), MakeMove(1, DRAW), TimeOut(1)], ids=str)
def test_a_log_cannot_hold_what_a_break_does_not_allow(action):
    game = first_break(2)
    game.move(0, READY)
    with pytest.raises(IllegalAction):
        apply_action(game.match, action, "player", game.now)
