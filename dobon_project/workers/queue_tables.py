"""Installs PGMQ, which is plain SQL and needs no extension, and a table for each queue."""

from typing import Any, Final

from django.conf import settings
from psycopg import Connection, sql

_UNLOGGED_QUEUES: Final = """
    SELECT substr(relname, 3) FROM pg_class
    WHERE relnamespace = to_regnamespace('pgmq') AND relpersistence = 'u' AND relname LIKE 'q\\_%'
"""
# A queue is nearly always empty, and its statistics would be written to the WAL.
_NEVER_ANALYSE: Final = sql.SQL("ALTER TABLE {} SET (autovacuum_analyze_threshold = 2147483647)")


def create_queue_tables(database: Connection[Any]) -> None:
    """Create what is missing. The tables are unlogged, so their messages cost no WAL."""
    if not _missing_queues(database):
        return
    with database.transaction():
        database.execute("SELECT pg_advisory_xact_lock(hashtextextended('broker', 0))")
        if not database.execute("SELECT 1 FROM pg_namespace WHERE nspname = 'pgmq'").fetchone():
            # Imported only here, because the package's client takes memory that we do not need.
            from pgmq.install import get_embedded_install_sql

            database.execute(get_embedded_install_sql())
        for queue in _missing_queues(database):
            # Release 0.2 made logged tables. Any backlog in them has expired.
            database.execute("SELECT pgmq.drop_queue(%s)", [queue])
            database.execute("SELECT pgmq.create_unlogged(%s)", [queue])
            database.execute(_NEVER_ANALYSE.format(sql.Identifier("pgmq", f"q_{queue}")))


def _missing_queues(database: Connection[Any]) -> set[str]:
    return set(settings.WORKER_THREADS) - {name for (name,) in database.execute(_UNLOGGED_QUEUES)}
