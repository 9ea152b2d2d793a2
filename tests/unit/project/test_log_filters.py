import logging

import psycopg
import pytest
import redis
from django.db import OperationalError

from dobon_project.core.monitoring.log_filters import ConnectionErrorRateLimit


def error_record(cause, at):
    error = OperationalError()
    error.__cause__ = cause
    return logging.makeLogRecord({"exc_info": (type(error), error, None), "created": at})


@pytest.mark.parametrize("loss", [psycopg.OperationalError, redis.ConnectionError])
def test_a_lost_connection_is_logged_in_one_line_every_ten_seconds(loss):
    records = [error_record(loss("refused"), at) for at in range(100, 125)]
    passed = list(filter(ConnectionErrorRateLimit().filter, records))
    assert [record.created for record in passed] == [100, 110, 120]
    assert {(r.getMessage(), r.exc_info) for r in passed} == {("No connection: refused", None)}


def test_lock_time_outs_and_a_full_disk_get_one_line_each():
    causes = [psycopg.errors.LockNotAvailable("timeout"), psycopg.errors.DiskFull("no space")] * 5
    records = (error_record(cause, 100) for cause in causes)
    passed = filter(ConnectionErrorRateLimit().filter, records)
    assert [(record.getMessage(), record.exc_info) for record in passed] == [
        ("Another process holds a lock: timeout", None),
        ("The database's disk is full: no space", None),
    ]


def test_any_other_fault_is_logged_in_full():
    causes = [psycopg.errors.DeadlockDetected(), KeyError()] * 2
    passed = filter(
        ConnectionErrorRateLimit().filter, (error_record(cause, 100) for cause in causes)
    )
    assert [record.exc_info[1].__cause__ for record in passed] == causes


def test_the_services_log_has_the_filter():
    (log,) = (handler for handler in logging.root.handlers if handler.name == "stderr")
    assert [type(each) for each in log.filters] == [ConnectionErrorRateLimit]
