"""Prepared statements, for the few queries that playing makes all the time.

The ORM spends several times as long writing such a query as PostgreSQL does running it. These go
through Django's connection, so they share its transaction and raise its errors.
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
    """`statement` marks its values as $1, $2 and so on."""
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    database.validate_no_broken_transaction()
    with database.wrap_database_errors:
        cursor = _cursor(database.connection, statement)
        cursor.execute(statement, values, prepare=True, binary=True)
        return [] if cursor.rownumber is None else cursor.fetchall()


def _cursor(connection: Any, statement: str) -> RawCursor[Any]:
    """One for each statement, which then need not look up how to convert its columns again."""
    cursors: dict[str, RawCursor[Any]] = vars(connection).setdefault("prepared_cursors", {})
    if statement not in cursors:
        # Django turns preparing off. Its own cursors never prepare, whatever this says.
        connection.prepare_threshold = 0
        cursors[statement] = RawCursor(connection)
        set_json_loads(msgspec.json.decode, cursors[statement])
    return cursors[statement]


def as_json(value: Any) -> str:
    """Many values travel faster as one document than as parameters."""
    return msgspec.json.encode(value).decode()


def columns(model: type[Model], alias: str) -> str:
    """What to select for `instance`. With `*`, a new column would break running processes."""
    return ", ".join(f'{alias}."{name}"' for name in _column_names(model))


def instance(model: type[Row], row: Iterator[Any]) -> Row:
    """Takes the model's columns from `row`, and leaves the rest."""
    names = _column_names(model)
    return model.from_db(DEFAULT_DB_ALIAS, names, list(islice(row, len(names))))


def insert(rows: Sequence[Row]) -> None:
    """As `bulk_create`, for a model with a serial id. The rows are not told their ids."""
    if rows:
        names, statement = _insert_statement(type(rows[0]))
        run(statement, as_json([{name: getattr(row, name) for name in names} for row in rows]))


@cache
def _insert_statement(model: type[Model]) -> tuple[Sequence[str], str]:
    names, table = [name for name in _column_names(model) if name != "id"], model._meta.db_table
    listed = ", ".join(f'"{name}"' for name in names)
    source = f"jsonb_populate_recordset(NULL::{table}, $1)"
    return names, f"INSERT INTO {table} ({listed}) SELECT {listed} FROM {source}"


@cache
def _column_names(model: type[Model]) -> Sequence[str]:
    return [field.attname for field in model._meta.concrete_fields]
