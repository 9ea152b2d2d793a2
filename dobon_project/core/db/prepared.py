"""Prepared statements, for the few queries that every move makes.

The ORM takes several times as long to build such a query as PostgreSQL takes to run it. These
statements share Django's transaction if there is one, and raise Django's exceptions.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model
from psycopg import RawCursor
from psycopg.types.json import set_json_loads

Row = TypeVar("Row", bound=Model)


def run(statement: str, *values: Any) -> list[tuple[Any, ...]]:
    """Execute `statement`, whose parameters are $1, $2 and so on, and return its rows."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    with database.wrap_database_errors:
        if database.connection:
            database.validate_no_broken_transaction()
            return _execute(database.connection, statement, values)
        # The thread has no transaction to join, and Django's own checkout is slow.
        pool = database.pool
        if pool.closed:
            pool.open()
        connection = pool.getconn()
        try:
            return _execute(connection, statement, values)
        finally:
            pool.putconn(connection)


def _execute(connection: Any, statement: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    cursor = _cursor(connection, statement)
    cursor.execute(statement, values, prepare=True, binary=True)
    return [] if cursor.rownumber is None else cursor.fetchall()


def _cursor(connection: Any, statement: str) -> RawCursor[Any]:
    """Return a cursor kept for this statement, which caches how to convert its columns."""
    cursors: dict[str, RawCursor[Any]] = vars(connection).setdefault("prepared_cursors", {})
    if statement not in cursors:
        # Django disables preparing. Enabling it here does not affect Django's own cursors.
        connection.prepare_threshold = 0
        cursors[statement] = RawCursor(connection)
        set_json_loads(msgspec.json.decode, cursors[statement])
    return cursors[statement]


def as_json(value: Any) -> str:
    """Encode values as one JSON parameter, which is faster than passing many parameters."""
    return msgspec.json.encode(value).decode()


def columns(model: type[Model], alias: str) -> str:
    """Return the select list for `instance`. With `*`, a new column would break it mid-upgrade."""
    return ", ".join(f'{alias}."{name}"' for name in column_names(model))


def instance(model: type[Row], row: Iterator[Any]) -> Row:
    """Build a model from the next columns of `row`, and leave the rest of `row` unread."""
    names = column_names(model)
    return model.from_db(DEFAULT_DB_ALIAS, names, list(islice(row, len(names))))


def rows_as_json(rows: Sequence[Model]) -> str:
    """Encode unsaved rows for `jsonb_populate_recordset`."""
    return as_json([{name: getattr(row, name) for name in column_names(type(row))} for row in rows])


@cache
def column_names(model: type[Model]) -> Sequence[str]:
    return [field.attname for field in model._meta.concrete_fields]
