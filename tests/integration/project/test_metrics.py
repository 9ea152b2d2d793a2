from datetime import timedelta

import pytest
from django import test
from django.db import OperationalError
from django.utils.timezone import now

from dobon_project.core.monitoring.metrics_store import delete_old_metrics
from dobon_project.models import Report
from games.models import Game
from tests.support.games import IDLE, stage
from tests.support.metrics import Metrics

BEARER = {"Authorization": "Bearer sesame"}


@pytest.fixture
def scrape(db, settings):
    settings.METRICS_TOKEN = "sesame"
    return lambda: Metrics(test.Client().get("/metrics", headers=BEARER).text)


def report(process, *, seconds_ago, moves, streams):
    families = [
        ("dobon_moves", "", "counter", [("dobon_moves_total", {"by": "player"}, moves)]),
        ("dobon_open_streams", "", "gauge", [("dobon_open_streams", {}, streams)]),
    ]
    at = now() - timedelta(seconds=seconds_ago)
    Report.objects.create(process=process, role="web", at=at, families=families)


@pytest.mark.parametrize("headers", [{}, BEARER, {"Authorization": "Bearer "}])
def test_metrics_are_not_served_without_a_token_in_the_settings(headers):
    assert test.Client().get("/metrics", headers=headers).status_code == 404


@pytest.mark.parametrize("given", ["", "Bearer", "Bearer sesam", "Bearer ゴマ", "Basic sesame"])
def test_only_the_configured_token_reads_the_metrics(scrape, given):
    reply = test.Client().get("/metrics", headers={"Authorization": given})
    assert reply.status_code == 401
    assert ("invalid_token" in reply["WWW-Authenticate"]) == given.startswith("Bearer")


def test_an_ended_process_keeps_its_counters_for_a_while_but_not_its_gauges(scrape):
    report("running", seconds_ago=-60, moves=1, streams=1)
    report("just ended", seconds_ago=60, moves=10, streams=10)
    report("long gone", seconds_ago=600, moves=100, streams=100)
    metrics = scrape()
    assert (metrics.sum("dobon_moves_total"), metrics.sum("dobon_open_streams")) == (11, 1)
    assert metrics.sum("dobon_moves_total", process="running") == 1
    assert metrics.sum("dobon_processes") == 1
    delete_old_metrics()
    assert Report.objects.count() == 2


def test_overdue_games_are_counted_until_they_are_settled(scrape, aki, ben, clock):
    game = stage(aki, ben, **IDLE, turn_seconds=30)
    assert scrape().sum("dobon_overdue_games") == 0
    clock.advance(40)
    assert (scrape().sum("dobon_overdue_games"), scrape().sum("dobon_overdue_seconds")) == (1, 10)
    game.view()
    assert scrape().sum("dobon_overdue_games") == 0


def test_a_game_that_bots_are_finishing_is_not_overdue(scrape, aki, ben, clock):
    stage(aki, ben, **IDLE, turn_seconds=30)
    Game.objects.update(snapshot={"closing": True})
    clock.advance(40)
    assert (scrape().sum("dobon_overdue_games"), scrape().sum("dobon_overdue_seconds")) == (0, 0)


def test_an_unreachable_database_is_reported_as_a_metric(scrape, monkeypatch):
    def fail(roles):
        raise OperationalError

    assert scrape().sum("dobon_database_up") == 1
    monkeypatch.setattr("dobon_project.ops.metrics.stored_metrics", fail)
    assert [(s.name, s.value) for s in scrape().samples] == [("dobon_database_up", 0)]
