"""A PostgreSQL server behind PgBouncer, which has its default settings."""

import os
import secrets
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import psutil
import psycopg

from dobon_project.embedded.datadir import DataDir
from dobon_project.embedded.postgres import running_postgres
from dobon_project.embedded.postgres_user import as_postgres_user
from tests.support.service import eventually, needs

PATH = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
NEEDS_PGBOUNCER = needs("pgbouncer", path=PATH)


@dataclass
class PooledDatabase:
    url: str  # through PgBouncer
    data: DataDir

    def sql(self, query, *values):
        """Queries PostgreSQL itself, and so takes no connection from the pool."""
        server = {"host": str(self.data.socket_dir), "port": 5432, "user": "dobon"}
        with psycopg.connect(**server, autocommit=True) as database:
            cursor = database.execute(query, values or None)
            return cursor.fetchall() if cursor.description else None

    def postgres_processes(self):
        server = psutil.Process(int((self.data.cluster / "postmaster.pid").read_text().split()[0]))
        return [server, *server.children()]


@contextmanager
def pooled_database():
    data = DataDir(Path(f"/tmp/dobon-test-{secrets.token_hex(6)}"))
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, data.path, ignore_errors=True)
        stack.enter_context(running_postgres(data))
        yield PooledDatabase(stack.enter_context(pgbouncer(data)), data)


@contextmanager
def pgbouncer(data, port=6432, **settings):
    """Yields the URL of a PgBouncer in front of `data`. It has a socket there, and no TCP port."""
    folder = data.socket_dir
    users, config = folder / f"users-{port}.txt", folder / f"pgbouncer-{port}.ini"
    users.write_text('"dobon" "p@ss"\n')
    settings |= {"unix_socket_dir": folder, "listen_port": port, "auth_file": users}
    lines = ["[databases]", f"dobon = host={folder}", "[pgbouncer]"]
    config.write_text("\n".join([*lines, *(f"{k} = {v}" for k, v in settings.items()), ""]))
    command = [shutil.which("pgbouncer", path=PATH), "--quiet", config]
    with subprocess.Popen(command, **as_postgres_user()) as process:
        try:
            eventually((folder / f".s.PGSQL.{port}").exists)
            yield f"postgresql://dobon:p%40ss@{quote(str(folder), safe='')}:{port}/dobon"
        finally:
            process.kill()
