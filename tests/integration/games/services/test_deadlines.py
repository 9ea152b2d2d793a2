from datetime import timedelta
from uuid import UUID

import psycopg
import pytest

from dobon_project.core.db.connections import connection_string
from games.models import Game
from games.services.timers import deadlines, hard_bot_turns
from tests.support.games import CALLABLE, IDLE, stage
from tests.support.statements import recorded_statements


def test_a_deadline_gets_one_timer_task_shortly_before_it_is_due(aki, ben, clock):
    game = stage(aki, ben, **IDLE)
    deadline = clock.now + timedelta(seconds=30)
    clock.advance(29.4)
    assert deadlines.claim_due_games() == []
    clock.advance(0.25)
    assert deadlines.claim_due_games() == [(UUID(game.id), deadline)]
    clock.advance(0.25)
    assert deadlines.claim_due_games() == []


def test_a_lost_timer_task_is_sent_again(aki, ben, clock):
    stage(aki, ben, **IDLE)
    clock.advance(30)
    lost = deadlines.claim_due_games()
    clock.advance(2.1)
    assert deadlines.claim_due_games() == lost != []


def test_a_timer_task_is_harmless_when_early_repeated_or_beaten_by_a_move(aki, ben, clock):
    game = stage(aki, ben, **CALLABLE).move(0, "play", "QS")
    clock.advance(3.9)
    (timer_task,) = deadlines.claim_due_games()
    deadlines.fire_deadline(*timer_task)
    assert game.prompt == ("claim", 1)
    assert deadlines.claim_due_games() == [timer_task], "an early timer task is sent again"

    clock.advance(0.1)
    for _ in range(3):
        deadlines.fire_deadline(*timer_task)
    game.move(1, "draw")
    deadlines.fire_deadline(*timer_task)
    assert game.event_summary().count("timed_out") == 1


def test_a_game_that_raises_does_not_crowd_out_the_others(aki, ben, clock, monkeypatch):
    monkeypatch.setattr(deadlines, "MAX_GAMES_PER_SWEEP", 1)
    broken = stage(aki, ben, **IDLE, turn_seconds=1)
    sound = stage(aki, ben, **IDLE, turn_seconds=10)
    Game.objects.filter(id=broken.id).update(snapshot={})
    clock.advance(1)
    with pytest.raises(KeyError):
        deadlines.fire_deadline(*deadlines.claim_due_games()[0])
    clock.advance(9)
    assert [str(game_id) for game_id, _ in deadlines.claim_due_games()] == [sound.id]


def test_closing_games_take_turns_beside_the_others(aki, ben, clock, monkeypatch):
    monkeypatch.setattr(deadlines, "MAX_GAMES_PER_SWEEP", 1)
    closing = [stage(aki, ben, **IDLE, turn_seconds=seconds).id for seconds in range(1, 6)]
    Game.objects.update(snapshot={"closing": True})
    played = stage(aki, ben, **IDLE, turn_seconds=10).id
    clock.advance(10)

    def sweep():
        return [str(game_id) for game_id, _ in deadlines.claim_due_games()]

    assert sweep() == [played, *closing[:2]]
    assert sweep() == [], "their tasks are still running"
    Game.objects.filter(id=closing[0]).update(due_at=clock.now, alarmed_at=None)  # one batch done
    assert sweep() == [closing[2]]
    clock.advance(2.1)
    assert sweep() == [played, *closing[3:]], "tasks that were lost go last"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("claim", [deadlines.claim_due_games, hard_bot_turns.claim_bot_turns])
def test_a_claim_skips_a_locked_game_and_opens_no_transaction(aki, clock, claim):
    stage(aki, bots=["hard"], **IDLE).move(0, "play", "KS")
    clock.now = Game.objects.get().due_at - timedelta(milliseconds=1)
    with psycopg.connect(connection_string()) as stuck:
        stuck.execute("SELECT FROM games_game FOR NO KEY UPDATE")
        assert claim() == []
    with recorded_statements() as statements:
        assert len(claim()) == 1
    assert "BEGIN" not in statements


def test_ready_means_that_the_sweep_has_run_lately(stranger, clock):
    ready = "http://testserver/readyz"
    assert stranger.get(ready).problem == (503, "unavailable")
    deadlines.record_sweep()
    stranger.get(ready).ok()
    clock.advance(6)
    assert stranger.get(ready).status == 503
    stranger.get("http://testserver/healthz").ok()
