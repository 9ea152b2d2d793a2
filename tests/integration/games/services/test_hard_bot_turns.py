"""The `hard` bot computes during its pause, and `normal` moves if no plan results."""

from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest
from django.db import connection

from games.bots import STRATEGIES, normal
from games.models import Game
from games.rules.events import RoundDealt
from games.rules.moves import DRAW, PASS, Move
from games.services.maintenance.stuck_games import end_stuck_game
from games.services.maintenance.verify import verify_game
from games.services.timers import hard_bot_turns
from tests.support.client import Client
from tests.support.games import IDLE, stage
from tests.support.statements import recorded_statements

# After KS, normal plays its KH. A draw therefore shows that a plan was followed.
BY_NORMAL, BY_PLAN = "card_played:1", "cards_drawn:1"


@pytest.fixture
def hard(monkeypatch):
    """A function that replaces hard's strategy, and returns a list of the positions it is given."""

    def hard(choose):
        def strategy(position, rng):
            asked.append(position)
            return choose(position)

        asked = []
        monkeypatch.setitem(STRATEGIES, "hard", strategy)
        return asked

    return hard


def at_hards_turn(player, **settings):
    game = stage(player, bots=["hard"], **{**IDLE, **settings})
    game.seq = game.attempt(0, "play", "KS").ok()["seq"]
    assert game.prompt == ("turn", 1)
    return game


def run_bot_worker():
    for game_id, prompt in hard_bot_turns.claim_bot_turns():
        hard_bot_turns.compute_bot_move(game_id, prompt)


def next_event(game, clock):
    clock.advance(1.5)
    return game.event_summary(after=game.seq).split()[0]


def test_the_plan_is_played_when_the_pause_ends(aki, clock, hard):
    asked = hard(lambda position: DRAW)
    game = at_hards_turn(aki)
    assert asked == [], "the request computes no plan"
    run_bot_worker()
    (position,) = asked
    assert (position.seat, position.events[0].hand) == (1, ("KH", "QH", "JH", "10H"))
    assert not isinstance(position.events[0], RoundDealt), "that event holds every hand"
    assert game.view()["seq"] == game.seq
    assert next_event(game, clock) == BY_PLAN
    assert verify_game(game.id).faults == []


def test_the_bot_computes_again_after_a_draw_and_never_reuses_a_plan(aki, clock, hard):
    hard(lambda position: DRAW if position.phase == "turn" else PASS)
    game = at_hards_turn(aki, stock="KD QD JD")
    run_bot_worker()
    clock.advance(1.5)
    assert game.prompt == ("drawn", 1)
    assert Game.objects.get().plan is None
    run_bot_worker()
    clock.advance(1.5)
    assert game.event_summary(after=game.seq) == "cards_drawn:1 turn_passed:1"


def test_normal_moves_when_no_worker_computes_a_plan(aki, clock, hard):
    asked = hard(lambda position: DRAW)
    assert next_event(at_hards_turn(aki), clock) == BY_NORMAL
    assert asked == []


def raises(position):
    raise KeyError(position.hand[0])


@pytest.mark.parametrize("fault", [raises, lambda _: Move("play", "QH"), lambda _: None])
def test_normal_moves_when_hard_fails_and_no_card_is_logged(aki, clock, hard, caplog, fault):
    hard(fault)
    game = at_hards_turn(aki)
    run_bot_worker()
    assert next_event(game, clock) == BY_NORMAL
    assert "The hard bot" in caplog.text
    assert "KH" not in caplog.text
    assert "QH" not in caplog.text


def test_normal_moves_when_a_stored_plan_is_illegal(aki, clock):
    game = at_hards_turn(aki)
    Game.objects.update(plan={"type": "pass"})
    assert next_event(game, clock) == BY_NORMAL


def test_a_plan_that_comes_late_is_dropped(aki, clock, hard):
    game = at_hards_turn(aki)

    def choose_too_late(position):
        assert next_event(game, clock) == BY_NORMAL
        return DRAW

    hard(choose_too_late)
    run_bot_worker()
    assert game.prompt == ("turn", 0)
    assert Game.objects.get().plan is None


@pytest.mark.parametrize("delay", [1.4, 1.5])
def test_a_stale_task_makes_one_query_and_computes_nothing(aki, clock, hard, delay):
    asked = hard(lambda position: DRAW)
    game = at_hards_turn(aki)
    ((game_id, prompt),) = hard_bot_turns.claim_bot_turns()
    assert hard_bot_turns.claim_bot_turns() == []
    clock.advance(delay)
    game.view()
    with recorded_statements() as statements:
        hard_bot_turns.compute_bot_move(game_id, prompt)
    assert len(statements) == 1
    assert asked == []


@pytest.mark.parametrize("pace", ["live", "correspondence"])
@pytest.mark.parametrize(("turn_seconds", "pause"), [(30, 1.5), (1, 0.9)])
def test_the_pause_is_the_same_whatever_the_bot_holds_or_draws(
    aki, clock, hard, pace, turn_seconds, pause
):
    hard(lambda position: DRAW if position.phase == "turn" else PASS)
    for hand, drawn in (("KH KD KC QH", "9S"), ("QH JH 10H 9H", "4D")):  # many options, and none
        hands = ["KS QS JS 10S", hand]
        game = at_hards_turn(aki, hands=hands, stock=drawn, pace=pace, turn_seconds=turn_seconds)
        for then in (("drawn", 1), ("turn", 0)):
            seq = game.view()["seq"]
            run_bot_worker()
            clock.advance(pause - 0.001)
            assert game.view()["seq"] == seq
            clock.advance(0.001)
            assert game.prompt == then


@pytest.mark.parametrize(("answer", "calls"), [(lambda _: Move("decline"), False), (raises, True)])
def test_a_window_is_answered_at_once_by_hard_or_else_by_normal(aki, hard, answer, calls):
    hard(answer)
    game = stage(aki, bots=["hard"], hands=["QS KD KH", "2H 4D 6C"], top="7S")
    view = game.attempt(0, "play", "QS").ok()
    assert view["prompt"]["kind"] == ("counter" if calls else "turn")


def test_a_stuck_game_that_is_ended_is_played_out_by_normal(aki, hard):
    asked = hard(lambda position: normal.choose(position, None))
    game = at_hards_turn(aki)
    assert end_stuck_game(game_id=game.id).status == "abandoned"
    assert (asked, hard_bot_turns.claim_bot_turns()) == ([], [])


def test_a_plan_shows_nowhere(aki, hard, admin_client):
    hard(lambda position: Move("play", "KH"))
    game = at_hards_turn(aki)
    run_bot_worker()
    assert Game.objects.get().read_plan() == Move("play", "KH")
    page = admin_client.get(f"/admin/games/game/{game.id}/change/")
    assert b"card_played" in page.content
    assert b"&quot;KH&quot;" not in page.content
    assert "'KH'" not in repr([game.view(), game.events()])


def test_computing_a_plan_holds_no_lock(transactional_db, clock, hard):
    def lock_at_once():
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT id FROM games_game FOR UPDATE NOWAIT")
                return cursor.fetchall()
        finally:
            connection.close()

    def choose(position):
        with ThreadPoolExecutor() as elsewhere:
            locked.extend(elsewhere.submit(lock_at_once).result())
        return DRAW

    locked = []
    hard(choose)
    game = at_hards_turn(Client.guest())
    run_bot_worker()
    assert locked == [(UUID(game.id),)]
