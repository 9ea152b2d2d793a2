"""An embedded database as plain SQL, which PostgreSQL 14 and later can read."""

import re
import subprocess
from contextlib import contextmanager

from dobon_project.embedded.datadir import DATABASE, PORT, DataDir
from dobon_project.embedded.postgres import Postgres
from dobon_project.embedded.postgres_user import server_bin_dir

# Comments, psql's own commands, and a setting that is new in PostgreSQL 17. A key's
# "-----END" line is no comment. Fixtures 7 to 9 lack it, so their Web Push keys cannot sign.
_NOT_PORTABLE = re.compile(r"^(--( .*)?|\\(un)?restrict .*|SET transaction_timeout .*|)\n", re.M)


@contextmanager
def database_of(service):
    """Runs the database of a stopped service, creating an empty one if there is none."""
    data = DataDir(service.data_dir)
    postgres = Postgres(data)
    with data.lock():
        postgres.start()
        try:
            yield data
        finally:
            postgres.stop()


def dump(service):
    """The database as SQL, less the fake clock and the broker's tables, which a worker remakes."""
    with database_of(service) as data:
        where = [f"--host={data.socket_dir}", f"--port={PORT}", f"--username={DATABASE}", DATABASE]
        what = [
            "--exclude-schema=pgmq|slow",
            "--no-owner",
            "--no-privileges",
            "--rows-per-insert=1000",
        ]
        sql = subprocess.check_output([server_bin_dir(data) / "pg_dump", *what, *where], text=True)
    return _NOT_PORTABLE.sub("", sql)


def run_sql(service, sql):
    with database_of(service):
        service.sql(sql)
