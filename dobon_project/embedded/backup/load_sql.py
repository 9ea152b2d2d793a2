"""Runs pg_dump's SQL in an empty database.

It does not use psql or pg_restore. The embedded builds have no TLS, which a hosted database
requires, and they use a setting that servers before PostgreSQL 17 refuse.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import Final

import psycopg
from psycopg.sql import SQL, Identifier

from dobon_project.core.exceptions import OperatorError

_SKIPPED_LINES: Final = (b"\\restrict ", b"\\unrestrict ", b"SET transaction_timeout ")
_END_OF_ROWS: Final = b"\\.\n"
_END_OF_DUMP: Final = b"-- PostgreSQL database dump complete"
_TABLES: Final = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


def load_sql(connection_string: str, sql: Iterator[bytes]) -> None:
    """Load the dump in one transaction, so that a failure leaves the database empty."""
    try:
        with psycopg.connect(connection_string, connect_timeout=10) as database:
            if database.execute(_TABLES).fetchone():
                raise OperatorError("the database has tables already; restore into an empty one")
            if database.info.parameter_status("server_encoding") != "UTF8":
                raise OperatorError("the database's encoding is not UTF8; restore into one that is")
            _run(database.cursor(), sql)
            # Without statistics, the planner would assume that every table is small.
            for (table,) in database.execute(_TABLES).fetchall():
                database.execute(SQL("ANALYZE public.{}").format(Identifier(table)))
    except psycopg.Error as error:
        cause = error.diag.message_primary or " ".join(str(error).split())
        raise OperatorError(f"cannot restore, and nothing was changed: {cause}") from error


def _run(cursor: psycopg.Cursor, sql: Iterator[bytes]) -> None:
    statements: list[bytes] = []
    for line in sql:
        if line.startswith(b"COPY ") and line.endswith(b" FROM stdin;\n"):
            cursor.execute(b"".join(statements))
            statements.clear()
            with cursor.copy(line) as copy:
                for row in takewhile(_END_OF_ROWS.__ne__, sql):
                    copy.write(row)
        elif not line.startswith(_SKIPPED_LINES):
            statements.append(line)
    if not any(line.startswith(_END_OF_DUMP) for line in statements):
        raise OperatorError(
            "cannot restore, and nothing was changed: the backup's SQL is cut short"
        )
    cursor.execute(b"".join(statements))
