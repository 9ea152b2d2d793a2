"""The throw-away PostgreSQL, the `slow` marker, and the fixtures that most tests use."""

import os
import shutil
import sys
from collections import Counter
from pathlib import Path

import hypothesis
import psycopg
import pytest
from django.conf import settings

from dobon_project.core.db.connections import connection_string
from dobon_project.core.realtime.announce import flush_announcements
from dobon_project.embedded.postgres import running_postgres

pytest.register_assert_rewrite("tests.support")

from tests.support.client import Client  # noqa: E402
from tests.support.clock import Clock  # noqa: E402

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")

E2E = Path(__file__).parent / "e2e"


def pytest_configure(config):
    # Tests start hundreds of Python processes, and each would otherwise compile the project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    config.addinivalue_line("markers", "slow: left out by `scripts/test --quick`")
    config.addinivalue_line("markers", "animated: the browser does not ask for reduced motion")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, because an end-to-end test spends much of its time waiting."""
    return os.cpu_count() + 1


def pytest_itemcollected(item):
    if item.path.is_relative_to(E2E):
        item.add_marker(pytest.mark.slow)


def pytest_collection_modifyitems(items):
    """pytest-xdist would run only one of the tests that share an id, and say nothing."""
    counts = Counter(item.nodeid for item in items)
    if repeated := [nodeid for nodeid, count in counts.items() if count > 1]:
        raise pytest.UsageError(f"Several tests have the id {repeated[0]}")


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Runs PostgreSQL. pytest-django asks for this fixture before it creates the test database."""
    with running_postgres(settings.DATA_DIR):
        # The data is thrown away, so no commit need wait for the disk.
        with psycopg.connect(connection_string(), autocommit=True) as server:
            server.execute("ALTER SYSTEM SET fsync = off")
            server.execute("SELECT pg_reload_conf()")
        yield
    shutil.rmtree(settings.DATA_DIR.path)


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    yield
    flush_announcements()  # the sender's connection would keep the database from being dropped


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("django.utils.timezone.now", lambda: clock.now)
    return clock


@pytest.fixture
def stranger(db, clock):
    """A client with no token."""
    return Client()


@pytest.fixture
def aki(stranger):
    return Client.signed_up("aki")


@pytest.fixture
def ben(stranger):
    return Client.signed_up("ben")


@pytest.fixture
def chie(stranger):
    return Client.signed_up("chie")


@pytest.fixture
def four(aki, ben, chie):
    return aki, ben, chie, Client.signed_up("dai")
