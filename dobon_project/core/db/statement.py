"""One SQL statement, put together from the parts that several modules add.

PostgreSQL runs and commits such a statement without waiting for Python, so a process that stalls
cannot keep its locks. Each part is one or more `WITH` queries, whose parameters are written
`:name`. Parts share the statement's parameter names and query names.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Final, Protocol

from django.db import IntegrityError
from psycopg import Error

from . import prepared

_PARAMETER: Final = re.compile(r"(?<![:\w]):(\w+)")


class Conflict(Exception):
    """A statement wrote nothing, because something was no longer as it had been read."""


class Precondition(Protocol):
    """A check that a statement can make for a request, so that it costs no round trip."""

    def add_to(self, statement: "Statement") -> None: ...

    def check(self) -> None:
        """Make the check now, by itself, and raise the request's error if it fails."""


class CheckOnce:
    """Preconditions that are checked once: by the statement that commits, or else by `check`."""

    def __init__(self) -> None:
        self._unchecked: list[Precondition] = []

    def append(self, precondition: Precondition) -> None:
        self._unchecked.append(precondition)

    def add_to(self, statement: "Statement") -> None:
        for precondition in self._unchecked:
            precondition.add_to(statement)
        statement.select("true", lambda _: self._unchecked.clear())

    def check(self) -> None:
        unchecked, self._unchecked = self._unchecked, []
        for precondition in unchecked:
            precondition.check()


class Statement:
    """A conditional write, and the writes that follow from it.

    `first` is a query named `saved`. It returns one row if it wrote, and has `{conditions}` in its
    WHERE clause. Every later query must read from `saved`, or from a query that does, so that it
    writes nothing on a conflict and takes its locks after the first.
    """

    def __init__(self, first: str, **values: Any) -> None:
        self._queries = [first]
        self._conditions = ["true"]
        self._values = values
        self._outputs: dict[str, Callable[[Any], object]] = {}
        self._conflicts: set[str | None] = set()

    def require(self, condition: str, **values: Any) -> None:
        """Write only if `condition` holds when the statement starts."""
        self._conditions.append(condition)
        self._values |= values

    def add(self, queries: str, *, conflict_on: str = "", **values: Any) -> None:
        """Add queries.

        A query that finds a conflict only after `saved` has written undoes the whole statement by
        violating a constraint. `conflict_on` names that constraint, or the NOT NULL column.
        """
        self._queries.append(queries)
        self._conflicts.add(conflict_on)
        self._values |= values

    def select(self, expression: str, receive: Callable[[Any], object]) -> None:
        """Pass the expression's value to `receive` once the statement has written."""
        self._outputs[expression] = receive

    def run(self) -> None:
        """Run the statement, or raise `Conflict`."""
        sql, names = compose(tuple(self._queries), tuple(self._conditions), tuple(self._outputs))
        try:
            rows = prepared.run(sql, *(self._values[name] for name in names))
        except IntegrityError as error:
            if _violated(error) in self._conflicts:
                raise Conflict from error
            raise
        if not rows:
            raise Conflict
        for receive, value in zip(self._outputs.values(), rows[0], strict=True):
            receive(value)


@cache
def compose(
    queries: Sequence[str], conditions: Sequence[str], outputs: Sequence[str]
) -> tuple[str, Sequence[str]]:
    """Return the SQL with numbered parameters, and the parameters' names in that order."""
    sql = f"WITH {', '.join(queries)} SELECT {', '.join(outputs)} FROM saved"
    sql = sql.replace("{conditions}", " AND ".join(conditions))
    names = list(dict.fromkeys(_PARAMETER.findall(sql)))
    return _PARAMETER.sub(lambda found: f"${names.index(found[1]) + 1}", sql), names


def _violated(error: IntegrityError) -> str | None:
    assert isinstance(error.__cause__, Error)
    return error.__cause__.diag.constraint_name or error.__cause__.diag.column_name
