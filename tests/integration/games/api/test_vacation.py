from datetime import timedelta

import pytest
from django.core.management import call_command

from dobon_project.core.timestamps import timestamp
from games.selectors.vacations import vacation_end
from games.services.lobby import seats
from games.services.timers import vacations
from tests.support.games import CALLABLE, IDLE, stage, start

DAY = 86_400


@pytest.fixture
def game(aki, ben):
    return stage(aki, ben, **IDLE, pace="correspondence")


def go_away(game, clock):
    """Lets seat 0 miss two turns. It is then seat 1's turn."""
    clock.advance(days=1)
    game.move(1, "draw").move(1, "pass")
    clock.advance(days=1)
    assert game.view()["seats"][0]["status"] == "away"
    return game


def test_a_clock_keeps_its_remaining_time_neither_refilled_nor_lost(aki, game, clock):
    clock.advance(hours=20)
    status = aki.post("/me/vacation", days=10).ok()
    assert status == {
        "on_vacation": True,
        "until": "2027-01-16T06:00:00.000Z",
        "seconds_left": 30 * DAY,
        "days_left": 30,
    }
    seen = game.view(1)
    assert (seen["seats"][0]["status"], seen["prompt"]["deadline"]) == ("vacation", None)

    clock.advance(days=3)
    assert aki.delete("/me/vacation") == {
        "on_vacation": False,
        "until": None,
        "seconds_left": 27 * DAY,
        "days_left": 27,
    }
    view = game.view()
    assert (view["now"], view["prompt"]["deadline"]) == (
        "2027-01-09T06:00:00.000Z",
        "2027-01-09T10:00:00.000Z",
    )
    assert game.event_summary(seen["seq"]) == "seat_changed:0 deadline_changed"
    call_command("verify")


def test_a_vacation_ends_by_itself_and_a_waiting_turn_has_its_whole_time(ben, game, clock):
    ben.post("/me/vacation", days=5).ok()
    assert game.view()["prompt"]["deadline"] is not None, "the opponent's clock runs on"
    assert game.attempt(0, "play", "KS")["prompt"]["deadline"] is None
    game.post(1, "join").ok()
    assert "your_move" not in ben.notifications()
    clock.advance(days=5)
    view = game.view()
    assert (view["seats"][1]["status"], view["prompt"]["deadline"]) == (
        "active",
        "2027-01-11T10:00:00.000Z",
    )
    assert not ben.get("/me/vacation")["on_vacation"]
    assert ben.notifications().count("your_move") == 1


def test_windows_are_answered_as_by_auto_without_changing_the_orders(aki, ben):
    game = stage(aki, ben, **CALLABLE, pace="correspondence")
    game.order(1, claims="ask").ok()
    game.move(0, "play", "QS")
    ben.post("/me/vacation").ok()
    view = game.view(1)
    assert (view["last_result"]["points"], view["you"]["orders"]["claims"]) == ([-36, 36], "ask")


def test_resigning_on_vacation_frees_the_clock(aki, game):
    aki.post("/me/vacation").ok()
    game.post(0, "leave").ok()
    assert game.prompt == ("turn", 1)


def test_live_games_go_on_and_no_correspondence_game_can_be_entered(aki, ben):
    live, theirs = stage(aki, ben, **IDLE), start(ben, players=2, pace="correspondence")
    aki.post("/queue", pace="correspondence").ok()
    aki.post("/me/vacation").ok()
    assert (live.view()["seats"][0]["status"], aki.get("/queue")["status"]) == ("active", "none")
    refusals = [aki.post(path, pace="correspondence") for path in ("/games", "/queue")]
    refusals += [aki.post(f"{theirs.path}/join"), aki.post("/me/vacation")]
    assert {reply.problem for reply in refusals} == {(409, "on_vacation")}


def test_overdrawing_is_refused_and_the_balance_returns_with_the_new_year(aki, clock):
    assert aki.delete("/me/vacation").problem == (409, "not_on_vacation")
    assert aki.post("/me/vacation", days=0).faults == {"days": "min_value"}
    aki.post("/me/vacation", days=25).ok()
    clock.advance(days=26)
    before, refused = aki.get("/me/vacation"), aki.post("/me/vacation", days=6)
    assert (refused.problem, aki.get("/me/vacation")) == ((409, "vacation_overdrawn"), before)
    assert "5.0 days" in refused["detail"]

    aki.post("/me/vacation").ok()
    clock.advance(days=6)
    assert aki.post("/me/vacation").problem == (409, "vacation_overdrawn")
    clock.advance(days=330)
    assert aki.get("/me/vacation")["seconds_left"] == 30 * DAY


@pytest.mark.parametrize(("taken", "left"), [(1, 29.9), (DAY / 10, 29.9), (DAY / 10 + 1, 29.8)])
def test_the_balance_and_a_refusal_give_the_same_days(aki, clock, taken, left):
    aki.post("/me/vacation").ok()
    clock.advance(taken)
    assert aki.delete("/me/vacation")["days_left"] == left
    assert f"{left} days" in aki.post("/me/vacation", days=30)["detail"]


def test_a_request_that_is_cut_short_is_finished_by_the_worker(aki, game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(vacations, "_apply_to_games", lambda vacation: None)
        aki.post("/me/vacation").ok()
    assert game.view()["seats"][0]["status"] == "active"
    vacations.apply_pending_vacations()
    assert game.view()["seats"][0]["status"] == "vacation"


@pytest.mark.parametrize("draws_on_vacation", [False, True])
def test_a_vacation_that_ends_after_a_draw_says_that_it_is_your_move(aki, game, draws_on_vacation):
    told = aki.notifications()
    steps = [lambda: game.move(0, "draw"), lambda: aki.post("/me/vacation").ok()]
    for step in reversed(steps) if draws_on_vacation else steps:
        step()
    assert (game.prompt, aki.notifications()) == (("drawn", 0), told)
    aki.delete("/me/vacation").ok()
    assert aki.notifications() == [*told, "your_move"]


@pytest.mark.parametrize(("action", "body"), [("join", {}), ("moves", {"type": "draw"})])
def test_an_away_seat_that_returns_during_a_vacation_is_on_vacation(aki, game, clock, action, body):
    go_away(game, clock)
    aki.post("/me/vacation", days=5).ok()
    game.move(1, "draw").move(1, "pass")
    view = game.post(0, action, **body).ok()
    assert (view["seats"][0]["status"], view["prompt"]["waiting_on"]) == ("vacation", [0])
    assert view["prompt"]["deadline"] is None
    clock.advance(days=5)
    view = game.view()
    assert view["seats"][0]["status"] == "active"
    assert view["prompt"]["deadline"] == timestamp(clock.now + timedelta(days=1))
    call_command("verify")


def test_an_away_seat_in_a_live_game_returns_as_active_during_a_vacation(aki, ben, clock):
    game = go_away(stage(aki, ben, **IDLE), clock)
    aki.post("/me/vacation").ok()
    assert game.post(0, "join")["seats"][0]["status"] == "active"


@pytest.mark.django_db(transaction=True)  # a row's version changes once in each transaction
def test_a_vacation_that_starts_while_a_seat_returns_still_holds_it(aki, game, clock, monkeypatch):
    def start_vacation_after_reading(account, match):
        monkeypatch.setattr(seats, "vacation_end", vacation_end)
        aki.post("/me/vacation").ok()

    go_away(game, clock)
    monkeypatch.setattr(seats, "vacation_end", start_vacation_after_reading)
    assert game.post(0, "join")["seats"][0]["status"] == "vacation"
