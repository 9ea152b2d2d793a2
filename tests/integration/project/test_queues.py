"""No queue grows while its worker is away, on the embedded broker or on Redis."""

import subprocess

import kombu.pools
import psycopg
import pytest
from celery import Celery

from dobon_project.celery import app as dobon
from dobon_project.core.db.connections import connection_string
from dobon_project.core.tasks import MAX_QUEUE_LENGTH, queue_length
from dobon_project.workers.queue_tables import create_queue_tables
from dobon_project.workers.scheduler import Scheduler
from games.tasks import sweep_deadlines
from tests.support.games import IDLE, stage
from tests.support.service import eventually, needs


@pytest.fixture
def database(db):
    """A connection outside the test's transaction, as the broker has."""
    with psycopg.connect(connection_string(), autocommit=True) as database:
        yield database
        database.execute("DROP SCHEMA IF EXISTS pgmq CASCADE")


@pytest.fixture
def redis(tmp_path_factory, settings):
    socket = tmp_path_factory.mktemp("redis") / "socket"
    command = ["redis-server", "--port", "0", "--save", "", "--unixsocket", socket]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        eventually(socket.exists, every=0.01)
        settings.CELERY_BROKER_URL = f"redis+socket://{socket}"
        settings.CELERY_BROKER_TRANSPORT = None
        yield
        server.terminate()


@pytest.fixture(params=["database", pytest.param("redis", marks=needs("redis-server"))])
def app(request):
    """A Celery application with the service's settings, on each broker in turn."""
    request.getfixturevalue(request.param)
    app = Celery(fixups=[])
    app.config_from_object("django.conf:settings", namespace="CELERY")
    yield app
    kombu.pools.reset()
    dobon.set_current()


def tick(app, times):
    scheduler = Scheduler(app)
    for _ in range(times):
        scheduler.tick()
    return scheduler


def test_at_rest_beat_sends_only_a_sweep_every_two_seconds(app, aki, ben):
    stage(aki, ben, **IDLE, pace="correspondence")
    tick(app, 16)
    assert (queue_length("timers"), queue_length("outbox")) == (3, 0)


def test_beat_stops_sending_to_a_full_queue_and_resumes_at_once(app, aki, ben, clock):
    stage(aki, ben, **IDLE)
    clock.advance(60)
    scheduler = tick(app, 2 * MAX_QUEUE_LENGTH)
    assert queue_length("timers") == MAX_QUEUE_LENGTH
    with app.connection_or_acquire() as broker:
        broker.default_channel.queue_purge("timers")
    scheduler.tick()
    assert queue_length("timers") == 1


def test_bots_turns_do_not_pile_up_without_a_bots_worker(app, aki, monkeypatch):
    monkeypatch.setattr("dobon_project.core.tasks.MAX_QUEUE_LENGTH", 2)
    for _ in range(3):
        stage(aki, bots=["hard"], **IDLE).move(0, "play", "KS")
        sweep_deadlines()
    assert queue_length("bots") == 2


def test_an_earlier_releases_queue_loses_its_backlog_and_stops_writing_wal(database):
    create_queue_tables(database)
    database.execute("SELECT pgmq.drop_queue('timers'), pgmq.create('timers')")
    database.execute("SELECT pgmq.send('timers', '{}'::jsonb)")
    create_queue_tables(database)
    assert database.execute("SELECT count(*) FROM pgmq.q_timers").fetchone() == (0,)
    assert database.execute("SELECT bool_and(is_unlogged) FROM pgmq.meta").fetchone() == (True,)
