"""Prepared statements, for the few queries that every move makes.

The ORM spends several times as long writing such a query as PostgreSQL does running it. These go
through Django's connection, so they share its transaction and raise its errors.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import JSONField, Model
from psycopg import RawCursor

Row = TypeVar("Row", bound=Model)


def run(statement: str, *values: Any) -> list[tuple[Any, ...]]:
    """`statement` marks its values as $1, $2 and so on. `jsonb` comes back as text."""
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    database.validate_no_broken_transaction()
    with database.wrap_database_errors:
        cursor = _cursor(database.connection, statement)
        cursor.execute(statement, values, prepare=True)
        return cursor.fetchall() if cursor.rownumber is not None else []


def _cursor(connection: Any, statement: str) -> RawCursor[Any]:
    """One for each statement, which then need not look up how to convert its columns again."""
    cursors: dict[str, RawCursor[Any]] = vars(connection).setdefault("prepared_cursors", {})
    if statement not in cursors:
        # Django turns preparing off. Its own cursors never prepare, whatever this says.
        connection.prepare_threshold = 0
        cursors[statement] = RawCursor(connection)
    return cursors[statement]


def as_json(value: Any) -> str:
    """Many values travel faster as one document than as parameters."""
    return msgspec.json.encode(value).decode()


def columns(model: type[Model], alias: str) -> str:
    """What to select for `instance`. With `*`, a new column would break running processes."""
    return ", ".join(f'{alias}."{field.column}"' for field in model._meta.concrete_fields)


def instance(model: type[Row], row: Iterable[Any]) -> Row:
    """Takes the model's columns from `row`, and leaves the rest of an iterator for the next."""
    names, documents = _layout(model)
    values = [
        msgspec.json.decode(value) if is_json and value else value
        for is_json, value in zip(documents, row, strict=False)
    ]
    return model.from_db(DEFAULT_DB_ALIAS, names, values)


@cache
def _layout(model: type[Model]) -> tuple[Sequence[str], Sequence[bool]]:
    fields = model._meta.concrete_fields
    return [field.attname for field in fields], [isinstance(field, JSONField) for field in fields]
