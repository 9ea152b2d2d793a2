"""Which deadlines an outage excuses. tests/e2e/server/test_outages.py has real ones."""

from datetime import UTC, datetime, timedelta
from importlib import import_module

import msgspec
import pytest
from django.db import connection

from dobon_project.core.timestamps import timestamp
from games.export.validation import read_export
from games.models import Game, Heartbeat, Move, Outage, Presence
from games.selectors.outages import downtime
from games.services.maintenance.verify import verify_game
from games.services.timers import deadlines, reminders, web_heartbeat
from tests.support.games import CALLABLE, IDLE, stage, start
from tests.support.statements import recorded_statements

HOUR = 3600
DAY = 24 * HOUR


@pytest.fixture
def outage(clock):
    def outage(seconds):
        started_at = clock.now
        clock.advance(seconds)
        Outage.objects.create(started_at=started_at, ended_at=clock.now)

    return outage


def set_web_heartbeat(seconds_ago):
    at = datetime.now(UTC) - timedelta(seconds=seconds_ago)  # the database's clock is not staged
    Presence.objects.update_or_create(defaults={"at": at})


def run_timers(clock):
    """Advances to the first sweep that acts after an outage, and fires the due deadlines."""
    clock.advance(3.1)
    for timer_task in deadlines.claim_due_games():
        deadlines.fire_deadline(*timer_task)


def restarts():
    return Move.objects.filter(action__type="restart_clock", by="clock").count()


def test_a_turn_that_ran_out_in_an_outage_starts_afresh_once(aki, ben, clock, outage):
    game = stage(aki, ben, **IDLE)
    before = game.view()
    outage(60)
    clock.advance(2.9)
    assert deadlines.claim_due_games() == []  # clients get a moment to reconnect
    run_timers(clock)
    deadline = timestamp(clock.now + timedelta(seconds=30))
    (event,) = game.events(ben, after=before["seq"])
    assert (event["type"], event["deadline"]) == ("deadline_changed", deadline)
    assert game.view()["prompt"] == {**before["prompt"], "deadline": deadline}

    clock.advance(30)
    assert "timed_out:0" in game.event_summary()
    assert restarts() == 1


def test_a_move_that_beats_the_first_sweep_is_taken(aki, ben, outage):
    game = stage(aki, ben, **CALLABLE).move(0, "play", "QS")
    prompt = game.view()["prompt"]["id"]
    outage(60)
    game.move(1, "claim", prompt=prompt)
    assert "timed_out" not in game.event_summary()


@pytest.mark.parametrize("settled_by", ["request", "timer task"])
def test_nothing_times_out_before_the_web_heartbeat_resumes(aki, ben, clock, settled_by):
    game = stage(aki, ben, **IDLE)
    clock.advance(29.9)
    (timer_task,) = deadlines.claim_due_games()
    clock.advance(60)
    set_web_heartbeat(61)
    game.view() if settled_by == "request" else deadlines.fire_deadline(*timer_task)
    assert restarts() == 1
    assert "timed_out" not in game.event_summary()


def test_timers_pause_while_only_the_workers_run(aki, ben, clock):
    stage(aki, ben, **IDLE)
    clock.advance(60)
    set_web_heartbeat(60)
    assert deadlines.claim_due_games() == []


@pytest.mark.parametrize(
    ("before", "lasting", "excused"),
    [
        (0, 29.9, True),  # a tenth of a second would be left
        (10, 8.5, True),
        (10, 8.4, False),
        (0, 1, False),
        (30, 60, True),
        (30.1, 60, False),  # missed while only the workers were down
    ],
)
def test_the_grace_after_an_outage_grows_with_it(aki, ben, clock, outage, before, lasting, excused):
    game = stage(aki, ben, **IDLE, turn_seconds=30)
    clock.advance(before)
    outage(lasting)
    clock.advance(30)
    assert ("timed_out" in game.event_summary(), restarts()) == (not excused, excused)


def test_a_clock_started_after_an_outage_gets_no_grace(aki, ben, clock, outage):
    outage(HOUR)
    game = stage(aki, ben, **IDLE)
    clock.advance(30)
    assert "timed_out:0" in game.event_summary()


def test_each_of_several_outages_counts(aki, ben, clock, outage):
    game = stage(aki, ben, **IDLE)
    for _ in range(3):
        outage(40)
        clock.advance(1)
        outage(0.1)  # a false start must not hide the long one before it
        run_timers(clock)
    assert restarts() == 3
    assert "timed_out" not in game.event_summary()


def test_a_correspondent_gets_a_whole_turn_a_notice_and_a_reminder(aki, ben, clock, outage):
    game = stage(aki, ben, **IDLE, pace="correspondence")
    earlier = aki.notifications()
    outage(2 * DAY)
    clock.advance(5 * DAY)  # with the workers still down, and no request
    reminders.send_due_reminders()
    run_timers(clock)
    clock.advance(18 * HOUR)
    reminders.send_due_reminders()
    assert sorted(aki.notifications()) == sorted([*earlier, "your_move", "deadline_near"])
    clock.advance(6 * HOUR - 1)
    assert "timed_out" not in game.event_summary()


def test_a_break_starts_afresh(aki, ben, clock, outage):
    game = start(aki, ben, break_seconds=5)
    outage(60)
    assert game.prompt == ("break",)
    clock.advance(5)
    assert "round_dealt" in game.event_summary()


def test_a_waiting_game_has_its_whole_time_to_fill_again(aki, clock, outage):
    game = start(aki, players=2)
    outage(3 * HOUR)
    run_timers(clock)
    clock.advance(2 * HOUR - 1)
    assert game.view()["status"] == "waiting"
    clock.advance(1)
    assert game.view()["status"] == "abandoned"


def test_a_paused_game_may_stay_paused_for_a_whole_day_again(aki, ben, clock, outage):
    game = stage(aki, ben, **IDLE)
    while game.view()["prompt"]["deadline"]:
        clock.advance(30)
    outage(2 * DAY)
    run_timers(clock)
    clock.advance(DAY - 1)
    assert (game.view()["status"], game.view()["prompt"]["deadline"]) == ("playing", None)
    clock.advance(1)
    assert game.view()["status"] == "abandoned"


def test_a_bots_turn_is_played_after_an_outage_and_not_restarted(aki, outage):
    game = stage(aki, bots=["normal"], **IDLE).move(0, "play", "KS")
    outage(60)
    assert "card_played:1" in game.event_summary()
    assert restarts() == 0


def test_a_game_with_a_restart_verifies_and_exports(aki, ben, outage):
    game = stage(aki, ben, **CALLABLE)
    outage(60)
    game.move(0, "play", "QS").move(1, "claim").move(0, "decline")
    assert verify_game(game.id).faults == []
    export = aki.get(f"{game.path}/export").ok()
    assert {"type": "restart_clock"} in [entry["action"] for entry in export["log"]]
    assert read_export(msgspec.json.encode(dict(export)))[1] == Game.objects.get().match


def test_a_move_in_time_makes_no_query_about_outages(aki, ben):
    game = stage(aki, ben, **IDLE)
    with recorded_statements() as statements:
        game.move(0, "play", "KS")
    assert statements
    assert not any("outage" in sql or "presence" in sql for sql in statements)


@pytest.fixture
def database(db):
    connection.ensure_connection()
    yield connection.connection
    connection.connection.execute("SELECT pg_advisory_unlock_all()")


def test_only_a_gap_with_no_web_process_is_recorded(database):
    assert downtime() is None, "a new service has never been down"
    web_heartbeat.mark_process_up(database)
    set_web_heartbeat(-HOUR)  # fresh, however slow this machine is
    assert downtime() is None
    web_heartbeat.mark_process_up(database)  # a second process
    assert not Outage.objects.exists()

    set_web_heartbeat(10)  # frozen, with the lock still held
    assert downtime() >= timedelta(seconds=10)
    frozen_at = Presence.objects.get().at
    web_heartbeat.record_heartbeat(database)
    assert Outage.objects.get().started_at == frozen_at

    set_web_heartbeat(-HOUR)
    database.execute("SELECT pg_advisory_unlock_all()")  # killed: that shows at once
    assert downtime() is not None


def test_an_upgrade_counts_as_down_since_the_last_sweep_or_move(aki, ben, clock, database):
    def heartbeat_after_upgrade():
        Presence.objects.all().delete()
        database.execute(import_module("games.migrations.0004_first_presence").SEED)
        return Presence.objects.values_list("at", flat=True).first()

    assert heartbeat_after_upgrade() is None
    Heartbeat.objects.create(at=clock.now)
    assert heartbeat_after_upgrade() == clock.now
    clock.advance(HOUR)
    stage(aki, ben, **IDLE)
    assert heartbeat_after_upgrade() == clock.now
