"""Beat finds work for a periodic task when there is some, and not while games only wait."""

from datetime import timedelta
from typing import get_args

import pytest

from accounts.models import Account, Letter, LetterKind
from accounts.services.notifications.channels.email import queue_emails
from dobon_project.celery import app
from dobon_project.workers.schedule import SCHEDULE, with_work
from games.models import Game, Ticket, Vacation
from games.services.timers import deadlines, hard_bot_turns
from games.tasks import run_periodic_jobs
from tests.support.games import IDLE, stage, start
from tests.support.statements import recorded_statements


def work():
    return [task.name for task in with_work(SCHEDULE)]


def test_every_scheduled_task_exists():
    app.loader.import_default_modules()
    assert {task.name for task in SCHEDULE} <= set(app.tasks)


def test_one_statement_shows_that_waiting_games_and_tickets_are_no_work(aki, ben, chie):
    stage(aki, ben, **IDLE, pace="correspondence")
    chie.post("/queue", pace="correspondence").ok()
    with recorded_statements() as statements:
        assert work() == []
    assert len(statements) == 1


def test_a_deadline_is_work_until_it_is_claimed_and_again_if_its_task_is_lost(aki, ben, clock):
    stage(aki, ben, **IDLE, turn_seconds=30)
    clock.advance(29.4)
    assert work() == []
    clock.advance(0.1)
    assert work() == ["games.sweep"]
    deadlines.claim_due_games()
    assert work() == []
    clock.advance(2.1)
    assert work() == ["games.sweep"]


def test_a_hard_bots_turn_is_work_until_it_is_claimed(aki):
    stage(aki, bots=["hard"], **IDLE).move(0, "play", "KS")
    assert work() == ["games.sweep"]
    hard_bot_turns.claim_bot_turns()
    assert work() == []


def test_a_reminder_is_work_until_it_is_sent(aki, ben, clock):
    stage(aki, ben, **IDLE, pace="correspondence")
    clock.now = Game.objects.get().remind_at
    assert work() == ["games.tend"]
    run_periodic_jobs()
    assert work() == []


def test_a_vacation_is_work_only_if_its_request_was_interrupted(aki):
    aki.post("/me/vacation", days=1).ok()
    assert work() == []
    Vacation.objects.update(untold=True)
    assert work() == ["games.tend"]


def test_tickets_are_work_once_they_can_fill_a_table(aki, ben, chie):
    aki.post("/queue", players=2).ok()
    ben.post("/queue", players=2, ruleset="den").ok()
    assert work() == []
    chie.post("/queue", players=2).ok()
    assert work() == ["games.tend"]
    run_periodic_jobs()
    assert "games.tend" not in work()


def test_a_lone_ticket_is_work_once_it_takes_bots(aki, clock):
    aki.post("/queue", bots_after_seconds=10).ok()
    clock.advance(9)
    assert work() == []
    clock.advance(1)
    assert work() == ["games.tend"]


def test_a_lone_ticket_is_work_once_it_has_expired(aki, clock):
    aki.post("/queue", pace="correspondence").ok()
    clock.now = Ticket.objects.get().expires_at
    assert work() == ["games.tend"]
    run_periodic_jobs()
    assert work() == []


def test_a_webhook_delivery_is_work(aki, ben):
    aki.post("/me/webhooks", url="https://receiver.example/", types=["game_started"]).ok(201)
    assert work() == []
    start(aki, ben, pace="correspondence")
    assert work() == ["outbox.sweep"]


@pytest.mark.parametrize("kind", get_args(LetterKind))
def test_each_kind_of_email_is_work_for_the_task_that_sends_it(aki, clock, kind):
    app.loader.import_default_modules()
    queue_emails(kind, Account.objects.all())
    Letter.objects.update(due_at=clock.now + timedelta(seconds=1))
    assert work() == []
    clock.advance(1)
    (task,) = work()
    app.tasks[task]()
    assert work() == []
