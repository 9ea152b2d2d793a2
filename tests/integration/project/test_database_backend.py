"""Our pool replaces Django's, so it must set connections up as Django would."""

import logging
from contextlib import contextmanager

import kombu
import pytest
from django.db import OperationalError, connection, connections

from dobon_project.core.db.backend.base import DatabaseWrapper
from dobon_project.workers.broker import Transport


@contextmanager
def database_with(**options):
    settings = {**connection.settings_dict, "OPTIONS": {"pool": {"min_size": 1}, **options}}
    database = connections["other"] = DatabaseWrapper(settings, alias="other")
    try:
        yield database
    finally:
        database.close()
        database.close_pool()
        del connections["other"]


def show(database, setting):
    with database.cursor() as cursor:
        cursor.execute("SELECT current_setting(%s)", [setting])
        return cursor.fetchone()[0]


@pytest.mark.django_db
def test_sessions_are_in_utc_whatever_the_servers_time_zone():
    with database_with(options="-c TimeZone=Asia/Tokyo") as database:
        assert show(database, "TimeZone") == "UTC"


@pytest.mark.django_db
def test_the_assume_role_option_is_applied():
    with database_with(assume_role="pg_monitor") as database:
        assert show(database, "role") == "pg_monitor"


@pytest.mark.django_db
def test_a_connection_that_fails_its_first_queries_gives_the_cause():
    with database_with(assume_role="nobody") as database, pytest.raises(OperationalError) as error:
        database.ensure_connection()
    assert str(error.value) == 'role "nobody" does not exist'


@pytest.mark.django_db
def test_a_closed_pool_is_replaced_on_next_use():
    with database_with() as database:
        first = database.pool
        database.close_pool()
        assert show(database, "TimeZone") == "UTC"
        assert database.pool is not first


@pytest.mark.django_db
def test_spare_connections_to_postgresql_itself_are_kept():
    with database_with() as database:
        database.ensure_connection()
        assert database.pool.max_idle == 600


@pytest.mark.django_db
@pytest.mark.parametrize("options", ["", "-c work_mem=7MB"])
def test_the_broker_starts_with_the_urls_own_options_and_no_others(options, monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "options", options)
    with kombu.Connection(transport=Transport) as broker:
        broker.connect()
        assert broker.transport.database.info.options == options


def test_a_503_is_logged_by_its_cause_and_not_again_by_django(aki, monkeypatch, caplog):
    def unreachable(secret):
        raise OperationalError("no route to host")

    monkeypatch.setattr("accounts.api.authentication.find_token", unreachable)
    with caplog.at_level(logging.WARNING):
        assert aki.get("/me").problem == (503, "unavailable")
    assert caplog.messages == ["The database is not answering: no route to host"]
