import traceback

import environ
import pytest
from django.core.exceptions import ImproperlyConfigured
from psycopg.conninfo import conninfo_to_dict

from dobon_project.config.database import database_settings
from dobon_project.core.db.backend.base import DatabaseWrapper
from dobon_project.core.db.connections import connection_string

OUR_DEFAULTS = {
    "client_encoding": "UTF8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "tcp_user_timeout": "10000",
}


@pytest.fixture
def sent_to_libpq(monkeypatch):
    """Gives the parameters with which every part of the service connects, for these settings."""

    def parameters(database):
        blank = {"OPTIONS": {}, "TIME_ZONE": None}
        wrapper = DatabaseWrapper(blank | database)
        monkeypatch.setattr("dobon_project.core.db.connections.connection", wrapper)
        return conninfo_to_dict(connection_string())

    return parameters


@pytest.mark.parametrize(
    "url",
    [
        "postgres://dobon:secret@db.example:5433/dobon",
        "postgresql://dobon@%2Fvar%2Frun%2FPostgres/dobon",
        "postgresql://%2Ftmp%2Fa%20b:6432/dobon",
        "postgresql://%40abstract/dobon",
        "postgresql:///dobon?host=/run/postgresql&port=5433",
        "postgresql://dobon:secret@/dobon?host=%2Fcloudsql%2Fproject%3Aregion%3Adb",
        "postgresql://[::1]/dobon",
        "postgresql://[fe80::1%25eth0]:5433/dobon",
        "postgresql://[::1]:5433,[2001:db8::2]:5434/dobon",
        "postgresql://one:5433,two,%2Ftmp:5434/dobon?target_session_attrs=read-write",
        "postgresql://a%40b:p%40%2F%3A%23%25%2B+@host/%E3%83%89%2F%2B%3F",
        "postgresql://dobon:what?@host/dobon",
        "postgresql://dobon:it's%20a%5C@host/dobon",
        "postgresql://host/dobon?options=-c%20search_path%3Ddobon%20-c%20work_mem%3D8MB",
        "postgresql://007:0123@host/0042",
        "postgresql://host/dobon?user=007&password=0123&application_name=01",
        "postgresql://host/dobon?connect_timeout=30&keepalives_idle=0",
        "postgresql://host/dobon?ssl=true",
        "postgresql://host?dbname=dobon&user=me%40server",
        "postgresql://dobon@host:5433",
        "postgresql://:5433/dobon",
        "postgresql://?service=dobon",
        "postgresql://",
        "host=/run/postgresql dbname=dobon password='a b://c'",
    ],
)
def test_a_url_means_what_it_means_to_libpq(url, sent_to_libpq):
    assert sent_to_libpq(database_settings(url)) == OUR_DEFAULTS | conninfo_to_dict(url)
    assert database_settings(f" \t{url} \r\n") == database_settings(url)


@pytest.mark.parametrize(
    "url",
    [
        "psql://dobon:secret@host/dobon",
        "pgsql://dobon:secret@host/dobon",
        "POSTGRES://dobon:secret@host/dobon",
        "django.db.backends.postgresql://dobon:secret@host/dobon",
        "postgres://dobon@server:p@ss@host/dobon",
        "postgres://dobon:100%@host/dobon",
        "postgres://dobon:two words@host/dobon",
        "postgres://dobon:a#b%41@host:5433/a+b?sslmode=require",
        "postgres://dobon:a[b%41@host/dobon",
        "postgres://dobon:[ab]@host/dobon",
        "postgres://dobon:合言葉＠%41@host/dobon",
        "postgres:////var/run/postgresql/dobon",
        "postgres://dobon:secret@//cloudsql/project:region:db/dobon",
        "postgres://one,two/dobon?port=5433",
        "postgres://one,two:5433/dobon",
        "postgres://host/my+games#a-comment",
        "postgres://host/dobon?options=-c+search_path=dobon",
        "postgres://host/dobon?sslmode=&sslrootcert",
        "postgres://host/dobon?sslmode=require&sslmode=disable",
        "postgres://dobon@host:5433/dobon?host=other&port=1&user=other&dbname=other",
    ],
)
def test_a_url_that_django_environ_took_keeps_its_meaning(url, sent_to_libpq):
    assert sent_to_libpq(database_settings(url)) == sent_to_libpq(environ.Env.db_url_config(url))


def test_djangos_own_parameters_go_to_django_and_not_to_libpq(sent_to_libpq):
    query = "CONN_MAX_AGE=0&atomic_requests=False&disable_server_side_cursors=True&pool=true"
    database = database_settings(f"postgres://%2Ftmp/dobon?{query}&assume_role=a&isolation_level=2")
    assert database["CONN_MAX_AGE"] == 0
    assert (database["ATOMIC_REQUESTS"], database["DISABLE_SERVER_SIDE_CURSORS"]) == (False, True)
    assert database["OPTIONS"] == {"assume_role": "a", "isolation_level": 2, "pool": "true"}
    assert sent_to_libpq(database) == OUR_DEFAULTS | {"host": "/tmp", "dbname": "dobon"}


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://dobon:hunter2@host/dobon", "must start with postgres://"),
        ("dobon:hunter2@host/dobon", "must start with postgres://"),
        ('"postgres://dobon:hunter2@host/dobon"', "must start with postgres://"),
        (" ", "must start with postgres://"),
        ("postgres://dobon:hunter2/x@host/dobon", "write / as %2F"),
        ("postgres://dobon:x@hunter2/x@host/dobon", "write / as %2F"),
        ("postgres://dobon:hunter2/dobon", "port that is not a number"),
        ("postgres://dobon:hunter2@[::1/dobon", "malformed host"),
        ("postgres://dobon:hunter2@ho%st/dobon", "malformed host"),
        ("postgres://dobon:hunter2@host/dobon?ssl_mode=require", "unusable parameter 'ssl_mode'"),
        ("postgres://dobon:1/?hunter2=x@host/dobon", "unusable parameter"),
        ("postgres://host/dobon?password=x&hunter2=x", "unusable parameter"),
        ("postgres://dobon:hunter2%00@host/dobon", "a character that libpq cannot send"),
        ("postgres://dobon:hunter2\udcff@host/dobon", "a character that libpq cannot send"),
        ("host=db password=x hunter2", "keyword=value"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(url, cause):
    with pytest.raises(ImproperlyConfigured, match=cause) as refusal:
        database_settings(url)
    assert "hunter2" not in "".join(traceback.format_exception(refusal.value))
