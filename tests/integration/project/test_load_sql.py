"""Loading a backup's SQL into a database."""

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from dobon_project.core.db.connections import connection_string
from dobon_project.core.exceptions import OperatorError
from dobon_project.embedded.backup.load_sql import load_sql
from tests.support.backups import SQL

ASCII = "TEMPLATE template0 ENCODING SQL_ASCII LOCALE 'C' LOCALE_PROVIDER libc"


@pytest.fixture
def empty_database(db, request):
    with psycopg.connect(connection_string(), autocommit=True) as server:
        server.execute("CREATE DATABASE empty " + getattr(request, "param", ""))
        yield make_conninfo(connection_string(), dbname="empty")
        server.execute("DROP DATABASE empty WITH (FORCE)")


def test_a_database_is_filled_whole_or_not_at_all_and_only_once(empty_database):
    with pytest.raises(OperatorError, match="nothing was changed: syntax error"):
        load_sql(empty_database, iter([*SQL, b"nonsense;\n"]))
    with pytest.raises(OperatorError, match=r"nothing was changed: .* cut short"):
        load_sql(empty_database, iter(SQL[:-1]))
    load_sql(empty_database, iter(SQL))
    with pytest.raises(OperatorError, match="has tables already"):
        load_sql(empty_database, iter(SQL))
    with psycopg.connect(empty_database) as database:
        notes = database.execute("SELECT text FROM note").fetchall()
    assert notes == [("SET transaction_timeout ドボン",), ("\\.",)]


@pytest.mark.parametrize("empty_database", [ASCII], indirect=True)
def test_a_database_in_another_encoding_is_refused(empty_database):
    with pytest.raises(OperatorError, match="encoding is not UTF8"):
        load_sql(empty_database, iter(SQL))
