"""Records the SQL statements that PostgreSQL runs.

Django's `CaptureQueriesContext` sees only Django's own cursors, so it misses everything that goes
through `dobon_project.core.db.prepared`. Here the server reports each statement itself.
"""

import re
from contextlib import contextmanager

from django.db import connection

_LOGGED = re.compile(r"(?:statement|execute [^:]+): (.*)", re.DOTALL)


@contextmanager
def recorded_statements():
    """Yields a list that gains each statement of this thread's connection, BEGIN and COMMIT too."""
    statements = []

    def record(notice):
        if logged := _LOGGED.match(notice.message_primary):
            statements.append(logged[1].strip())

    connection.ensure_connection()
    session = connection.connection
    session.execute("SET log_statement = 'all'; SET client_min_messages = log", prepare=False)
    session.add_notice_handler(record)
    try:
        yield statements
        assert connection.connection is session, "another connection's statements went unrecorded"
    finally:
        session.remove_notice_handler(record)
        session.execute("RESET log_statement; RESET client_min_messages", prepare=False)
